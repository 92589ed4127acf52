/** The 1-based line of the character at `offset`. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** Text whose lines end in a carriage return alone, with line feeds in their place. */
export function withLineFeeds(text: string): string {
  const firstFeed = text.indexOf("\n");
  return firstFeed < 0 || firstFeed === text.length - 1 ? text.replace(/\r(?!\n)/g, "\n") : text;
}

/** Lines longer than this are cut, not quoted whole. */
const LONG_LINE = 200;

/** Where the line that holds `offset` starts, or `offset` itself far into a long line. */
export function lineStart(text: string, offset: number): number {
  const from = Math.max(0, offset - LONG_LINE);
  const newline = text.slice(from, offset).lastIndexOf("\n");
  return newline >= 0 || from === 0 ? from + newline + 1 : offset;
}

/** Where the line that holds `offset` ends, or `offset` itself far from the end of a long line. */
export function lineEnd(text: string, offset: number): number {
  const newline = text.slice(offset, offset + LONG_LINE).indexOf("\n");
  if (newline >= 0) return offset + newline;
  return offset + LONG_LINE >= text.length ? text.length : offset;
}

/** Two versions of a stretch of a file. */
export interface Change {
  before: string;
  after: string;
  /** The line of the new file at which `after` starts. */
  line: number;
}

/** Drops what two versions share at their start and end, except for `margin` lines of code. */
export function narrow(before: string, after: string, margin: number): Change {
  const shorter = Math.min(before.length, after.length);
  const head = sharedLength(
    shorter,
    (from, to) => before.slice(from, to) === after.slice(from, to),
  );
  const tail = sharedLength(
    shorter - head,
    (from, to) =>
      before.slice(before.length - to, before.length - from) ===
      after.slice(after.length - to, after.length - from),
  );
  let start = head === 0 ? 0 : after.lastIndexOf("\n", head - 1) + 1;
  for (let left = margin * BLANKS_PER_LINE; left > 0 && start > 0; ) {
    const above = start < 2 ? 0 : after.lastIndexOf("\n", start - 2) + 1;
    left -= marginCost(after.slice(above, start));
    start = above;
  }
  const nextLine = (from: number) => after.indexOf("\n", from) + 1 || after.length;
  let end = nextLine(after.length - tail);
  for (let left = margin * BLANKS_PER_LINE; left > 0 && end < after.length; end = nextLine(end)) {
    left -= marginCost(after.slice(end, nextLine(end)));
  }
  return {
    before: before.slice(start, before.length - (after.length - end)),
    after: after.slice(start, end),
    line: lineAt(after, start),
  };
}

/** Comments and blank lines give no context, so it takes several to use up a line of margin. */
const BLANKS_PER_LINE = 8;

function marginCost(line: string): number {
  return /^\s*[^\s/*#].{0,200}[;,(){}=]/.test(line) ? BLANKS_PER_LINE : 1;
}

/** Compares in ever smaller blocks, which the engine does far faster than a loop over characters. */
function sharedLength(limit: number, equal: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = 4096; step >= 1; step >>= 3) {
    while (length + step <= limit && equal(length, length + step)) length += step;
  }
  return length;
}
