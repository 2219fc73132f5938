export {
  type Calibration,
  type CalibrationOptions,
  fitCalibration,
  matchRates,
  undoSmoothing,
} from './calibration.ts';
export type { EpochOptions, TrainProgress } from './epoch.ts';
export { type EvaluateOptions, evaluate, type PredictOptions, predict } from './evaluate.ts';
export type { EpochRecord } from './history.ts';
export { crossEntropy, type Loss, smoothed, squaredError, weightedCrossEntropy } from './losses.ts';
export { type MuonOptions, muon } from './muon.ts';
export {
  type AdamWOptions,
  adamw,
  chain,
  type Optimizer,
  type SgdOptions,
  sgd,
  withRateFactors,
} from './optimizers.ts';
export { constant, cosine, exponential, linear, type Schedule, stepped, withWarmup } from './schedules.ts';
export { type PlannedStep, type StepContext, type StepOptions, Stepper, type StepResult } from './stepper.ts';
export {
  type ClassificationOptions,
  type ClassPredictions,
  classification,
  type Evaluation,
} from './tasks/classification.ts';
export {
  type Fit,
  type RegressionEvaluation,
  type RegressionOptions,
  regression,
  type TargetScaling,
  targetScaling,
} from './tasks/regression.ts';
export type { Scorer, Scores, Task } from './tasks/task.ts';
export { type Checkpoint, type TrainOptions, type TrainResult, train } from './train.ts';
export {
  type AdamOptions,
  addDecayedWeights,
  type Change,
  clipByGlobalNorm,
  clipByValue,
  decoupledDecay,
  momentum,
  scaleByAdam,
  scaleRate,
  type Transform,
  type Update,
  type UpdateContext,
  type WeightState,
} from './transforms.ts';
