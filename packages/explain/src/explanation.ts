/** The power of each variable of a term, by name. The constant has none. */
export type Powers = Readonly<Record<string, number>>;

/** One term of an equation. */
export interface EquationTerm {
  /** The name of the equation that it belongs to. */
  readonly output: string;
  /** A number goes by its column's name, and an indicator by one such as `island=Dream` or `age is missing`. */
  readonly powers: Powers;
  /** In the units of the table and of the output. It multiplies the columns as they are, less any `origin`. */
  readonly coefficient: number;
  /** The coefficient of the same powers in the columns less their `centre`. This is the form that is ranked and printed. */
  readonly centred: number;
  /** How many significant digits of `centred` keep the equation within 0.1% of the output's standard deviation. */
  readonly digits: number;
  /** The fraction of the output's variance on the training rows that it adds to the terms before it. */
  readonly share: number;
  /** The sum of the shares up to here. */
  readonly cumulative: number;
  /** Set if it counts only together with the next term, which it partly cancels. They split their share evenly. */
  readonly withNext?: true;
}

/** One output of a model, as an equation. */
export interface Equation {
  /** The name of its target or class. */
  readonly output: string;
  /**
   * A `target` is in its own units. `log-odds` are those of the class against all others. A `logit` is the class's
   * less the mean of all classes.
   */
  readonly kind: 'target' | 'log-odds' | 'logit';
  /** Whether no term is left out. */
  readonly complete: boolean;
  /** The fraction of the output's variance on the training rows that the listed terms account for. */
  readonly share: number;
  /** For a sparse equation: the RMSE or log-loss on held-out training rows of the best equation of each length. */
  readonly lengths?: readonly { readonly terms: number; readonly score: number }[];
  /**
   * For a sparse equation: the far values whose training rows (from 0) were left out, because they break the law of the
   * other rows. `column` is a feature or the target.
   */
  readonly leftOut?: readonly { readonly row: number; readonly column: string; readonly value: number }[];
  /** With the option `test`: the same score on those rows, of this equation and of the model. */
  readonly testScore?: number;
  readonly modelTestScore?: number;
}

/** One output on one row, as a sum. */
export interface RowExplanation {
  readonly output: string;
  readonly value: number;
  /** The value of each centred term that is not 0 there: the constant, and then the largest first. */
  readonly contributions: readonly { readonly powers: Powers; readonly value: number }[];
  /** `value` less all contributions: the terms that are not listed, and rounding. */
  readonly remainder: number;
}

/** A model on a table, as equations in its columns. It is plain JSON. */
export interface Explanation {
  /** Whether the equations are short ones fitted to the training rows, rather than the model's own polynomial. */
  readonly sparse: boolean;
  readonly equations: readonly Equation[];
  /** The terms of each equation in turn: the constant, and then those that account for most. */
  readonly terms: readonly EquationTerm[];
  /** By column, with a sum of 1: the mean absolute change of the outputs when that column is shuffled. */
  readonly importance: Readonly<Record<string, number>>;
  /** A round number near the mean of each column that lies away from 0. A sparse equation has none. */
  readonly centre: Readonly<Record<string, number>>;
  /** The columns that stay centred in each `coefficient`, because not even float64 holds their raw powers. Usually none. */
  readonly origin: Readonly<Record<string, number>>;
  /** The columns whose values are drawn in beyond these bounds before they enter the terms. A sparse equation has none. */
  readonly softened: Readonly<Record<string, readonly [number, number]>>;
  /** The names of the variables that are 0 or 1. */
  readonly indicators: readonly string[];
  /** The indicators that have no terms, since they hold wherever no other of their column does. */
  readonly references: readonly string[];
  /** With the option `row`: each output on that row. */
  readonly row?: readonly RowExplanation[];
}
