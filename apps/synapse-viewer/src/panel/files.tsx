import {
  agentsSummary,
  CHANGE_GLYPHS,
  type CodeChange,
  changesOf,
  DIFF_NOTE_TEXTS,
  type FileAction,
  type FileTouch,
  type MapNode,
} from "@x/mindmap";
import { terminalSafe } from "@x/text";
import { type ReactNode, useState } from "react";
import { Diff, type DiffProps } from "../diff/diff.tsx";
import { CHANGE_TONES, MARKS, UNSURE } from "../ui/changes.ts";
import { Paged } from "../ui/controls.tsx";
import type { Tone } from "../ui/kinds.tsx";

const ACTIONS: Record<FileAction, { letter: string; tone: Tone }> = {
  create: { letter: "A", tone: "good" },
  modify: { letter: "M", tone: "warn" },
  delete: { letter: "D", tone: "bad" },
  rename: { letter: "R", tone: "plain" },
  read: { letter: "·", tone: "plain" },
};

const DETECTED = "Detected automatically, with no diff recorded.";
const NO_DIFF = {
  agent: "Logged by the agent, with no diff recorded.",
  hook: "Its diff comes with the next check or stop, unless git ignores the file or it lies outside the repository.",
  git: DETECTED,
  watcher: DETECTED,
};

/** A task's diffs start open while together they are shorter than this. */
const OPEN_LINES = 300;
const OPEN_FILES = 8;

export function NodeFiles({ node }: { node: MapNode }): ReactNode {
  const rank = (touch: FileTouch): number => Number(touch.action === "read");
  const touches = node.files.toSorted((a, b) => rank(a) - rank(b));
  let lines = 0;
  return (
    <Paged items={touches}>
      {(shown) =>
        shown.map((touch, index) => {
          lines += (touch.diff?.addedLines ?? 0) + (touch.diff?.removedLines ?? 0);
          const startsOpen = touch.action !== "read" && index < OPEN_FILES && lines < OPEN_LINES;
          return (
            <FileBox key={touch.path} touches={[touch]} startsOpen={startsOpen}>
              <TouchDetails node={node} touch={touch} />
            </FileBox>
          );
        })
      }
    </Paged>
  );
}

/** A file's name and totals, which open to show `children`. The first touch names and sizes it. */
export function FileBox(props: {
  touches: FileTouch[];
  startsOpen?: boolean;
  onToggle?(isOpen: boolean): void;
  children: ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState(props.startsOpen ?? false);
  const onToggle = (open: boolean): void => {
    setOpen(open);
    props.onToggle?.(open);
  };
  return (
    <details
      className="file"
      open={isOpen}
      onToggle={(event) => onToggle(event.currentTarget.open)}
    >
      <summary>
        <FileName touches={props.touches} />
      </summary>
      {isOpen && props.children}
    </details>
  );
}

/** What happened to a file, its path, its marks, `children`, and its size. */
export function FileName({
  touches,
  children,
}: {
  touches: FileTouch[];
  children?: ReactNode;
}): ReactNode {
  const { action } = touches[0]!;
  const path = terminalSafe(touches[0]!.path);
  const nameStart = path.lastIndexOf("/") + 1;
  const marks = new Set(
    touches.flatMap(({ mark, unsure }) => [mark && MARKS[mark], unsure && UNSURE]),
  );
  return (
    <>
      <abbr className={`glyph tone-${ACTIONS[action].tone}`} title={action}>
        {ACTIONS[action].letter}
      </abbr>
      <code className="path">
        <span className="muted">{path.slice(0, nameStart)}</span>
        <wbr />
        {path.slice(nameStart)}
      </code>
      {action === "read" && <span className="pill">read</span>}
      {[...marks].map(
        (mark) =>
          mark && (
            <span key={mark.name} className="pill warn">
              {mark.name}
            </span>
          ),
      )}
      {children}
      <LineCounts touches={touches.slice(0, 1)} />
    </>
  );
}

export function LineCounts({ touches }: { touches: FileTouch[] }): ReactNode {
  const added = touches.reduce((sum, { diff }) => sum + (diff?.addedLines ?? 0), 0);
  const removed = touches.reduce((sum, { diff }) => sum + (diff?.removedLines ?? 0), 0);
  return (
    <>
      {added > 0 && <code className="tone-good">+{added}</code>}
      {removed > 0 && <code className="tone-bad">−{removed}</code>}
    </>
  );
}

/** What one node says of one file, and what git says. */
export function TouchDetails(props: DiffProps): ReactNode {
  const { touch } = props;
  const { previousPath, lines, symbols = [], mark } = touch;
  const place = [
    previousPath && `Was ${previousPath}`,
    lines && `Lines ${lines}`,
    symbols.join(", "),
  ];
  const where = place.filter(Boolean).join(" · ");
  const changes = changesOf(touch);
  const summary = agentsSummary(touch);
  return (
    <>
      <div className="touch">
        {mark && <p className="tone-warn">{MARKS[mark].meaning}</p>}
        {touch.unsure && <p className="tone-warn">{UNSURE.meaning}</p>}
        {touch.diff?.notes?.map((note) => (
          <p key={note} className="diff-remark">
            {DIFF_NOTE_TEXTS[note]}.
          </p>
        ))}
        {summary && <p className="prose">{summary}</p>}
        {where && <p className="prose muted">{where}</p>}
        {changes.length > 0 && <Symbols changes={changes} />}
        {!touch.diff && !mark && touch.action !== "read" && (
          <p className="muted">{NO_DIFF[touch.source ?? "agent"]}</p>
        )}
      </div>
      {touch.diff && <Diff {...props} />}
    </>
  );
}

function Symbols({ changes }: { changes: CodeChange[] }): ReactNode {
  return (
    <Paged items={changes}>
      {(shown) => (
        <ul className="symbols">
          {shown.map(({ kind, symbol, previousSymbol, detail }) => (
            <li key={`${kind} ${symbol}`}>
              <span className={`tone-${CHANGE_TONES[kind]}`}>
                <span className="glyph">{CHANGE_GLYPHS[kind]}</span> {kind}
              </span>
              <span>
                <code>{previousSymbol ? `${previousSymbol} → ${symbol}` : symbol}</code>
                {detail && <span className="muted"> — {detail}</span>}
              </span>
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
