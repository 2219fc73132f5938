import type { HostArray, NdArray } from '@polynet/core';
import type { Labels } from '@polynet/datasets';
import type { DataSummary, Metrics, OutputMap, RunRecord } from '@polynet/store';
import type { Scores, Task } from '@polynet/training';

/** What a task reads of a run's record. */
export type Learnt = Pick<
  RunRecord,
  'settings' | 'data' | 'baseline' | 'fitsTargets' | 'calibration' | 'targetOffsets'
>;

/** The fields of a record that come from scoring a model on the sets of its run. */
export type Scored = Pick<RunRecord, 'confusion' | 'overflowedByClass' | 'byTarget' | 'sample'> & {
  readonly metrics: Metrics;
};

/** A model's outputs [examples, outputs] on some examples, with their labels. */
export interface Outputs {
  readonly outputs: HostArray;
  readonly labels: Labels;
}

/** How the outputs of a trained model become those of the stored one. */
export interface Finish extends Pick<RunRecord, 'calibration' | 'targetOffsets' | 'fitsTargets'> {
  readonly map?: OutputMap;
  /** Whether each example keeps its likeliest class. */
  readonly keepsAnswers?: boolean;
}

/** A run whose training has ended. */
export interface Ended extends Learnt {
  /** The labels of its training examples. */
  readonly labels: Labels;
  /** The calibration that its candidate got on held-out rows, or that its source had on the same data. */
  readonly calibration?: RunRecord['calibration'];
  /** Whether settings were chosen for it on held-out rows. */
  readonly searched: boolean;
  /** Its model's outputs on the validation set, if it has one. */
  readonly validation?: () => Promise<Outputs>;
  /** Its model's outputs on a sample of the training examples. */
  readonly sample: () => Promise<Outputs>;
}

/** How some settings did on held-out training rows. */
export interface Rating extends Pick<RunRecord, 'calibration'> {
  /** Lower is better. */
  readonly score: number;
  readonly metrics: Metrics;
}

/** Everything about a run that depends on what it is to learn. */
export interface RunTask<Result extends Scores = Scores, Answer extends object = object> {
  /** The name of the score by which settings are chosen for a model with so many outputs. */
  selectBy(outputs: number): string;
  /** The metric that early stopping follows for such a model, if not the task's usual one. */
  stopOn?(outputs: number): string | undefined;
  /** The constant answer that suits `labels` best: the rate of each class, or the mean of each target. */
  baselineOf(labels: Labels, outputs: number): number[];
  /** Labels for two made-up examples. */
  twoLabels(outputs: number): Labels;
  /** The task to train a model with, on examples with these labels. */
  training(labels: Labels, outputs: number): Task<Result>;
  /** The task to score a stored model with. */
  scoring(run: Learnt): Task<Result>;
  /** What a training step's outputs stand for: logits, or targets in their units. */
  decode(task: Task<Result>, outputs: NdArray): HostArray;
  /** Rates decoded outputs on rows that their models did not see. */
  rate(heldOut: Outputs, run: Pick<Learnt, 'settings' | 'data' | 'baseline'>): Rating;
  /** A rating's `score` if the log-likelihood of each row were lower by `nats`. */
  handicap(score: number, nats: number): number;
  /** What to fold into the model's head before it is stored. */
  finish(run: Ended): Promise<Finish>;
  /** What turns the stored outputs of `source` back into those of a model in training on these labels. */
  reopen(source: Learnt & Pick<RunRecord, 'byTarget'>, labels: Labels): OutputMap | undefined;
  /** The record's fields, from the scores of the sets `test` and `train`, and of any `cleanTest` and `validation`. */
  fields(scores: Readonly<Record<string, Result>>, run: Learnt): Scored;
  /** What `evaluate` gives for one set. */
  evaluation(result: Result, run: Learnt): object;
  /** The names that go with all of `predict`'s answers. */
  heading(data: DataSummary): object;
  /** What `predict` gives for the stored model's `outputs` on one example. */
  answer(outputs: readonly number[], run: Learnt): Answer;
}
