/**
 * Where `run` first occurs in `items` from `from` on, or -1. For characters or lines.
 *
 * This is Knuth-Morris-Pratt. Arrays have no such search, and on repetitive text `indexOf` takes the
 * product of the two lengths: 2.4 s against 0.06 s for 50 KB among 8 MB of equal rows, which would
 * hold the agent past the hook's deadline.
 */
export function findRun(items: ArrayLike<string>, run: ArrayLike<string>, from: number): number {
  if (run.length > items.length - from) return -1;
  const fallback = new Uint32Array(run.length);
  const extend = (length: number, item: string | undefined) => {
    let matched = length;
    while (matched > 0 && run[matched] !== item) matched = fallback[matched - 1]!;
    return run[matched] === item ? matched + 1 : 0;
  };
  for (let index = 1; index < run.length; index++) {
    fallback[index] = extend(fallback[index - 1]!, run[index]);
  }
  for (let index = from, matched = 0; index < items.length; index++) {
    matched = extend(matched, items[index]);
    if (matched === run.length) return index + 1 - matched;
  }
  return -1;
}
