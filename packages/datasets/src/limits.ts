/** The largest inputs that are read. Anything larger is refused before it is held in memory. */
export const LIMITS = {
  /** A data file, or the content of an archive, in bytes after unpacking. */
  fileBytes: 2 ** 31 - 1,
  /** The examples of a data set of your own, in bytes as they are held in memory. */
  heldBytes: 2 ** 32 - 1,
  /** One image file, before it is resized. */
  pixels: 2 ** 28,
  /** One row of a table, in characters. */
  rowLength: 2 ** 23,
  classes: 2000,
  /** The levels of a column of categories that are told apart. The rarer ones count as one. */
  levels: 100,
} as const;
