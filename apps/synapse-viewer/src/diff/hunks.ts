import type { CommentPlace } from "@x/mindmap";

export interface DiffLine {
  sign: "+" | "-" | " ";
  text: string;
  /** In the new file; for a removed line, in the old one. */
  number: number;
  /** In the old file, for a line that both have. */
  oldNumber?: number;
  /** It ends its file with no line break. */
  lacksNewline?: true;
}

export interface Hunk {
  header: string;
  lines: DiffLine[];
}

/** Reads unified hunks, from the first `@@` on. */
export function readHunks(patch: string): Hunk[] {
  const hunks: Hunk[] = [];
  let [oldNumber, newNumber] = [0, 0];
  for (const line of patch.split("\n")) {
    const header = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@/.exec(line);
    const lines = hunks.at(-1)?.lines;
    const [sign, text] = [line[0], line.slice(1).replace(/\r$/, "")];
    if (header) {
      [oldNumber, newNumber] = [Number(header[1]), Number(header[2])];
      hunks.push({ header: header[0], lines: [] });
    } else if (sign === "+") lines?.push({ sign, text, number: newNumber++ });
    else if (sign === "-") lines?.push({ sign, text, number: oldNumber++ });
    else if (sign === " ") lines?.push({ sign, text, number: newNumber++, oldNumber: oldNumber++ });
    else if (sign === "\\" && lines?.[0]) lines.at(-1)!.lacksNewline = true;
  }
  return hunks;
}

export type LinePair = [before: DiffLine | undefined, after: DiffLine | undefined];

/** Each removed line beside the added one that took its place. An unchanged line is on both sides. */
export function pairLines(lines: DiffLine[]): LinePair[] {
  const pairs: LinePair[] = [];
  /** The first removed line that has no partner yet. */
  let unmatched = 0;
  for (const line of lines) {
    if (line.sign === "-") pairs.push([line, undefined]);
    else if (line.sign === "+" && unmatched < pairs.length) pairs[unmatched++]![1] = line;
    else unmatched = pairs.push([line.sign === " " ? line : undefined, line]);
  }
  return pairs;
}

/** The place of a comment on `last`, or on the lines of its side from `first` to `last`. */
export function placeOf(
  path: string,
  lines: DiffLine[],
  last: DiffLine,
  first = last.number,
): CommentPlace {
  const isOld = last.sign === "-";
  const [from, to] = [Math.min(first, last.number), Math.max(first, last.number)];
  const numberOf = (line: DiffLine): number | undefined =>
    line.sign === " " && isOld
      ? line.oldNumber
      : (line.sign === "-") === isOld
        ? line.number
        : undefined;
  const chosen = lines.filter((line) => numberOf(line)! >= from && numberOf(line)! <= to);
  const code = chosen.map(({ text }) => text).join("\n");
  return {
    path,
    line: from,
    endLine: to > from ? to : undefined,
    side: isOld ? "old" : undefined,
    code,
  };
}

/**
 * The line that a comment stands under. Code moves as the agent works, so that is the nearest line
 * that still reads as it did. If there is none, the comment must not stand under other code.
 */
export function anchorOf(lines: DiffLine[], at: CommentPlace): DiffLine | undefined {
  const quoted = at.code.split("\n").at(-1)!;
  const number = at.endLine ?? at.line;
  const distance = (line: DiffLine): number =>
    Math.abs((at.side ? (line.oldNumber ?? line.number) : line.number) - number);
  const onSide = lines.filter(({ sign }) => sign !== (at.side ? "+" : "-"));
  // A quotation that was cut or redacted no longer reads like its line.
  if (/…$|REDACTED/.test(quoted)) return onSide.find((line) => distance(line) === 0);
  // A lone bracket could be anywhere.
  const isTelling = /\w{3}/.test(quoted);
  return onSide
    .filter((line) => line.text === quoted && (isTelling || distance(line) === 0))
    .sort((a, b) => distance(a) - distance(b))[0];
}
