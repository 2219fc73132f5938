// What a run is to learn. The data decides: a regression's preparation names its targets.
import type { InputForm } from '@polynet/datasets';
import type { LooseSettings } from '../settings/values.ts';
import type { RunTask } from '../tasks/task.ts';

/** The names of the tasks. */
export const TASK_NAMES = ['classification', 'regression'] as const;

/** The name of a task. */
export type TaskName = (typeof TASK_NAMES)[number];

/** What planning needs to know about a task. */
export interface TaskDefinition {
  readonly name: TaskName;
  /** Settings that replace a recipe's, though not the user's. */
  readonly defaults: LooseSettings;
  /** The names of a model's outputs: its classes or its targets. */
  outputsOf(data: InputForm): readonly string[];
  /** Loads the code that trains, scores and predicts. */
  load(): Promise<RunTask>;
}

const CLASSIFICATION: TaskDefinition = {
  name: 'classification',
  defaults: {},
  outputsOf: ({ classes = [] }) => classes,
  load: async () => (await import('../tasks/classification.ts')).CLASSIFY,
};

const REGRESSION: TaskDefinition = {
  name: 'regression',
  defaults: { task: 'regression', loss: 'mse' },
  outputsOf: ({ preparation }) => preparation?.targets ?? [],
  load: async () => (await import('../tasks/regression.ts')).REGRESS,
};

/** The task of a run on this data. */
export function taskOf({ preparation }: Pick<InputForm, 'preparation'>): TaskDefinition {
  return preparation?.targets ? REGRESSION : CLASSIFICATION;
}

/** The names of the outputs of a model for this data: its classes or its targets. */
export function outputNamesOf(data: InputForm): readonly string[] {
  return taskOf(data).outputsOf(data);
}
