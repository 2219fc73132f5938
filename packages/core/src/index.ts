export type { Arithmetic, LinearMap, PolynomialLayer } from './arithmetic.ts';
export {
  type Batch,
  type BatchSource,
  type NdArray,
  scalar,
  sizeOf,
  takeRows,
  toFloats,
  vector,
} from './arrays.ts';
export { withCorrections } from './corrections/corrections.ts';
export { aroundLayer, withProperty } from './corrections/patching.ts';
export { eager } from './eager.ts';
export {
  type Array64,
  type Engine,
  type ProductOptions,
  type Program,
  type Results,
  type Sequence,
  type Step,
  withProgram,
} from './engine.ts';
export {
  ensure,
  ensureInteger,
  ensureKeys,
  ensureNonNegative,
  ensureOneOf,
  keysOf,
  type Message,
  message,
  messageOf,
  option,
  PolynetError,
} from './errors.ts';
export {
  allLayers,
  areProbabilities,
  endsOf,
  ensureClassOutputs,
  innerLayers,
  type ModelEnds,
  namedWeights,
  weightsOf,
} from './models.ts';
export { computeModelWith, layerChainOf, whyNotPolynomial } from './polynomial-models.ts';
export type { OnProgress, Progress } from './progress.ts';
export { Random, type StreamKey } from './random.ts';
export type {
  Recursion,
  RecursionStep,
  Term,
  TracedOperation,
  TracedRecursion,
  TracedStep,
  TracedWeight,
  WeightOptions,
} from './recursion.ts';
export { type Data, type LabelledArrays, type SourceOptions, sourceOf } from './sources.ts';
export { observeStatistics, type StatisticObserver, trackStatistic } from './statistics.ts';
export {
  type Classifier,
  classesOf,
  type DeferringBackend,
  type Draw,
  fresh,
  fromTensor,
  logitsOf,
  toTensor,
} from './tensors.ts';
export {
  ensureFinite,
  ensureLabels,
  type HostArray,
  type InputLayout,
  toArray,
  toClasses,
  toInputs,
  type Values,
} from './values.ts';
export { type RandomBackend, withRandom } from './with-random.ts';
