export { type AttackOptions, attack } from './attack.ts';
export { type ApgdOptions, apgd, apgdT } from './attacks/apgd.ts';
export { type AscentOptions, bim, fgsm, pgd } from './attacks/ascent.ts';
export type { Attack, Ball, PerturbContext, SearchContext } from './attacks/attack.ts';
export { type EnsembleOptions, ensemble } from './attacks/ensemble.ts';
export { type SquareOptions, square } from './attacks/square.ts';
export { type Bounds, type Floats, PIXELS } from './bounds.ts';
export {
  type Certification,
  type CertifiedPoint,
  type CertifyOptions,
  certify,
} from './certificates/certify.ts';
export {
  type CertifiedMovementPoint,
  type CertifiedReach,
  certifyMovement,
  type MovementCertification,
} from './certificates/certify-movement.ts';
export type { Neighbourhood } from './certificates/intervals.ts';
export { lipschitzBound } from './certificates/lipschitz.ts';
export { type Margins, marginBounds } from './certificates/margins.ts';
export { type OutputSpan, outputBounds } from './certificates/outputs.ts';
export { adversarialInputs, type DefendedBatch, worstCaseLogits } from './defences.ts';
export type { Examples } from './examples.ts';
export type { Fixed } from './fixed.ts';
export {
  attackOutputs,
  type Movement,
  type MovementPoint,
  measureMovement,
  type OutputRange,
} from './movement.ts';
export { ATTACKS, type AttackName, NORMS, type Norm } from './names.ts';
export { addNoise, type NoiseOptions, type NoisyDataOptions, withNoise } from './noise.ts';
export type { Domain, Setting } from './options.ts';
export type { CleanFit, Reach, Reaches } from './reach.ts';
export {
  measureRobustness,
  type Robustness,
  type RobustnessOptions,
  type RobustnessPoint,
} from './robustness.ts';
export type { AttackResult } from './stages.ts';
export { checkThreat, passesOf, type Threat, type ThreatRecord, withDefaults } from './threat.ts';
export type { Victim } from './victim.ts';
