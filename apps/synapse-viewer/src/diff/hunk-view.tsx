// biome-ignore-all lint/suspicious/noArrayIndexKey: lines and tokens have only their order
import { terminalSafe } from "@x/text";
import { Fragment, type ReactNode, useMemo } from "react";
import { type DiffLine, type Hunk, pairLines } from "./hunks.ts";
import { type Token, tokenise } from "./syntax.ts";
import { changedRanges, markRanges } from "./words.ts";

const LINE_KINDS = { "+": "added", "-": "removed", " ": "context" };

export interface LineExtras {
  /** What stands under each line: flags, comments and forms. */
  notes: Map<DiffLine, ReactNode[]>;
  /** The lines that a comment is being written on. */
  isChosen(line: DiffLine): boolean;
  /** The one line that Tab stops at. The arrow keys lead to the others. */
  tabStop: DiffLine | undefined;
  /** Absent where nobody can comment. */
  onPick?(line: DiffLine, extendsRange: boolean): void;
}

export function HunkView(
  props: LineExtras & { path: string; hunk: Hunk; isSideBySide: boolean },
): ReactNode {
  const { path, hunk, isSideBySide, notes, onPick } = props;
  const pairs = useMemo(() => pairLines(hunk.lines), [hunk]);
  const code = useMemo(() => {
    const tokens = new Map(
      tokenise(path, hunk.lines).map((row, index) => [hunk.lines[index]!, row]),
    );
    for (const pair of pairs) {
      for (const [side, ranges] of changedRanges(pair)?.entries() ?? []) {
        tokens.set(pair[side]!, markRanges(tokens.get(pair[side]!)!, ranges));
      }
    }
    return new Map(hunk.lines.map((line) => [line, codeOf(line, tokens.get(line)!)]));
  }, [path, hunk, pairs]);

  const row = (line: DiffLine | undefined, side?: "old" | "new"): ReactNode => {
    if (!line) return <div className="line absent" />;
    const { sign, number, oldNumber } = line;
    const numbers = (
      <>
        {side !== "new" && <span>{sign === "-" ? number : oldNumber}</span>}
        {side !== "old" && <span>{sign !== "-" && number}</span>}
      </>
    );
    return (
      <div className={`line ${LINE_KINDS[sign]}`} data-chosen={props.isChosen(line) || undefined}>
        {onPick ? (
          <button
            type="button"
            className="line-number"
            aria-label={`Comment on ${sign === "-" ? "removed " : ""}line ${number}`}
            tabIndex={line === props.tabStop && (side !== "old" || sign === "-") ? 0 : -1}
            onClick={({ shiftKey }) => onPick(line, shiftKey)}
          >
            {numbers}
          </button>
        ) : (
          <span className="line-number">{numbers}</span>
        )}
        <span className="sign">{sign === "-" ? "−" : sign}</span>
        {code.get(line)}
      </div>
    );
  };
  const under = (lines: (DiffLine | undefined)[]): ReactNode => {
    const all = [...new Set(lines)].flatMap((line) => (line && notes.get(line)) ?? []);
    return all.length > 0 && <div className="line-notes">{all}</div>;
  };

  return (
    <div className={isSideBySide ? "hunk side-by-side" : "hunk"}>
      <div className="hunk-header">{hunk.header}</div>
      {isSideBySide
        ? pairs.map((pair, index) => (
            <Fragment key={index}>
              {row(pair[0], "old")}
              {row(pair[1], "new")}
              {under(pair)}
            </Fragment>
          ))
        : hunk.lines.map((line, index) => (
            <Fragment key={index}>
              {row(line)}
              {under([line])}
            </Fragment>
          ))}
    </div>
  );
}

function codeOf(line: DiffLine, tokens: Token[]): ReactNode {
  return (
    <code>
      {tokens.map(({ text, className }, place) => (
        // Spelled out, control characters cannot make the code read as other code.
        <span key={place} className={className}>
          {terminalSafe(text)}
        </span>
      ))}
      {line.lacksNewline && line.sign !== " " && (
        <span className="no-newline">No newline at the end</span>
      )}
    </code>
  );
}
