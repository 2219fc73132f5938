/** A value for each of some settings. */
export type Point = Readonly<Record<string, unknown>>;

/** A walk goes on only while each step lowers the score by this fraction. */
const LEAST_GAIN = 0.003;
/** The first axis is given up after two scores in a row that are this many times the best. */
const CLEARLY_WORSE = 1.1;

/**
 * Finds a point of the grid `axes` with a low score, without trying all of them. From the middle, it goes through
 * the first axis, whose score may be flat before it falls. Then it walks along each axis, and up all of them at once, since
 * a higher degree may pay only with more decay. `scoreOf` is asked once for each point, and gives a number above 0.
 */
export async function descend(
  axes: Readonly<Record<string, readonly unknown[]>>,
  scoreOf: (point: Point) => Promise<number>,
): Promise<Point> {
  const lists = Object.values(axes);
  const pointAt = (place: readonly number[]): Point =>
    Object.fromEntries(Object.keys(axes).map((key, i) => [key, lists[i][place[i]]]));
  const tried = new Set<string>();
  let best = lists.map(({ length }) => Math.floor(length / 2));
  let least = Infinity;
  let last = Infinity;
  /** Moves to `place` if it is better, and tells whether it is clearly so. */
  const gains = async (place: number[]): Promise<boolean> => {
    if (tried.has(`${place}`) || place.some((at, i) => !(at in lists[i]))) return false;
    tried.add(`${place}`);
    last = await scoreOf(pointAt(place));
    const clear = last < least * (1 - LEAST_GAIN);
    if (last < least) {
      best = place;
      least = last;
    }
    return clear;
  };

  for (let at = 0, worse = 0; at < lists[0]?.length && worse < 2; at++) {
    await gains(best.with(0, at));
    worse = last > least * CLEARLY_WORSE ? worse + 1 : 0;
  }
  await gains(best);
  const steps = lists.flatMap((_, axis) => [-1, 1].map((by) => lists.map((_, i) => (i === axis ? by : 0))));
  const moves = [...steps.toReversed(), lists.map(() => 1)];
  for (let moved = true; moved; ) {
    moved = false;
    for (const move of moves) while (await gains(best.map((at, i) => at + move[i]))) moved = true;
  }
  return pointAt(best);
}
