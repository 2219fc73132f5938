/** The number that TensorFlow.js gives an unnamed layer, as in `dense_Dense3/kernel`. It counts all such layers of the process. */
const NUMBERED = /(_[A-Z][A-Za-z0-9]*?)(\d+)(?=\/)/g;

/** `names` with the unnamed layers of each class counted from 1, so that they are the same in any process. */
export function renumbered(names: readonly string[]): string[] {
  const numbers = new Map<string, Set<number>>();
  for (const [, kind, number] of names.flatMap((name) => [...name.matchAll(NUMBERED)]))
    numbers.set(kind, (numbers.get(kind) ?? new Set<number>()).add(Number(number)));
  const placeOf = (kind: string, number: number): number =>
    [...(numbers.get(kind) ?? [])].filter((other) => other <= number).length;
  return names.map((name) =>
    name.replace(NUMBERED, (_, kind, number) => kind + placeOf(kind, Number(number))),
  );
}
