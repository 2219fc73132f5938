// What the name of a column says about it.

/** Names of a label column, the surest first. The last could be a feature's too, so they must hold classes. */
export const LABEL_NAMES: readonly RegExp[] = [
  /^labels?$/,
  /^(class|target)(name|label)?$/,
  /^(y|species|category|digit|outcome|diagnosis)$/,
];

/** Names that give a pixel's place, such as `pixel7` and `3x14`. */
const PIXEL_NAME = /^((pixel|px)[_ ]?)?\d+(x\d+)?$/i;

/** A row of fewer values is not taken for an image. */
const LEAST_PIXELS = 256;

/** Whether `count` features, with these `names` if they have any, can be the pixels of a square image. */
export function isFlatImage(count: number, names: readonly string[] = []): boolean {
  return (
    count >= LEAST_PIXELS &&
    Number.isInteger(Math.sqrt(count)) &&
    names.every((name) => PIXEL_NAME.test(name))
  );
}

/** A column's name without its letter case, spaces and quotation marks. */
export function keyOf(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_:#"']/g, '');
}

/** Whether `name` is the label column's: one that was `given`, or a usual one. */
export function isLabelName(name: string, given: readonly string[]): boolean {
  return given.includes(name) || LABEL_NAMES.some((pattern) => pattern.test(keyOf(name)));
}
