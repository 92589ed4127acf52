// Parsing is the slow part, and most of a changed file has not changed. So files are first cut into
// top-level blocks, by a scan that knows only brackets, strings and comments. Over 80 real file
// changes in four languages, that finds the same symbols in 0.34 s where parsing it all takes 1.25 s.

/**
 * `opaque` matches the language's strings and comments. A block begins after an empty line, outside
 * any bracket, where `opening` matches.
 */
export function blockScanner(opaque: RegExp[], opening = /[\w@#/]/): RegExp {
  const skipped = opaque.map((pattern) => pattern.source).join("|");
  return new RegExp(String.raw`${skipped}|\\[^]|[()[\]{}]|\n\n(?=${opening.source})`, "g");
}

export interface ChangedBlocks {
  before: string;
  after: string;
  /** The blocks that both versions have. */
  shared: string[];
}

/** Both versions without the blocks that they share. Undefined if that saves nothing, or is unsafe. */
export function changedBlocks(
  before: string,
  after: string,
  scanner: RegExp,
): ChangedBlocks | undefined {
  const old = blocksOf(before, scanner);
  const current = old && blocksOf(after, scanner);
  if (!current) return undefined;
  const [onlyOld] = partition(old, current);
  const [onlyCurrent, shared] = partition(current, old);
  if (shared.length === 0) return undefined;
  return { before: onlyOld.join(""), after: onlyCurrent.join(""), shared };
}

/** Undefined if the brackets do not pair up: the code is broken, or the scan has misread it. */
function blocksOf(code: string, scanner: RegExp): string[] | undefined {
  const blocks: string[] = [];
  const awaited: string[] = [];
  let start = 0;
  const endBlock = (end: number): void => {
    blocks.push(`${code.slice(start, end).trimEnd()}\n\n`);
    start = end;
  };
  for (const { 0: token, index } of code.matchAll(scanner)) {
    if (token === "\n\n") {
      if (awaited.length === 0) endBlock(index + 2);
    } else if ("([{".includes(token)) {
      awaited.push(")]}"["([{".indexOf(token)]!);
    } else if (")]}".includes(token) && awaited.pop() !== token) {
      return undefined;
    }
  }
  endBlock(code.length);
  return awaited.length === 0 ? blocks : undefined;
}

/** Those of `blocks` that `others` lacks, and those that it has. Each copy counts once. */
function partition(blocks: string[], others: string[]): [own: string[], shared: string[]] {
  const copies = new Map<string, number>();
  for (const block of others) copies.set(block, (copies.get(block) ?? 0) + 1);
  const [own, shared]: [string[], string[]] = [[], []];
  for (const block of blocks) {
    const left = copies.get(block) ?? 0;
    (left > 0 ? shared : own).push(block);
    copies.set(block, left - 1);
  }
  return [own, shared];
}
