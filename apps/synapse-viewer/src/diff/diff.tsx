// biome-ignore-all lint/suspicious/noArrayIndexKey: hunks, flags and comments have only their order
import "./diff.css";
import type { FileDiff, FileTouch, MapNode } from "@x/mindmap";
import { type KeyboardEvent, type ReactNode, useMemo } from "react";
import { Comment, CommentForm } from "../comments/comment.tsx";
import { useDraftsWhere } from "../comments/node-comments.tsx";
import { FlagNote } from "../review/flags.tsx";
import { blankDraft, discard, openDraft } from "../state/drafts.ts";
import { canComment, getState, useViewer } from "../state/store.ts";
import { HunkView, type LineExtras } from "./hunk-view.tsx";
import { anchorOf, type DiffLine, placeOf, readHunks } from "./hunks.ts";
import { useDiffs, useIsNear } from "./use-diffs.ts";

const LINE_HEIGHT = 20;
/** A hunk's header and its context, which a diff's counts leave out. */
const USUAL_EXTRA_LINES = 6;

export interface DiffProps {
  node: MapNode;
  touch: FileTouch;
  isSideBySide?: boolean;
  /** What all tasks did to the file, and not just this node. */
  isNet?: boolean;
}

/** The room that a diff keeps until it has loaded, so that the page jumps little and few are near. */
export function roughHeight({ diff }: FileTouch): number {
  const changed = (diff?.addedLines ?? 0) + (diff?.removedLines ?? 0);
  return Math.min(changed + USUAL_EXTRA_LINES, 400) * LINE_HEIGHT;
}

/** The real diff of one file on one node. It loads when it comes near the screen. */
export function Diff(props: DiffProps): ReactNode {
  const { node, touch } = props;
  const [isNear, watch] = useIsNear();
  const diffs = useDiffs(props.isNet ? undefined : node.id, touch, isNear);
  return (
    <div
      ref={watch}
      className="diff"
      style={diffs === undefined ? { height: roughHeight(touch) } : undefined}
    >
      {diffs === undefined && <p className="diff-note loading">Loading the diff…</p>}
      {typeof diffs === "string" && <p className="diff-note tone-bad">{diffs}</p>}
      {Array.isArray(diffs) && <Patches {...props} diffs={diffs} />}
    </div>
  );
}

function Patches({
  node,
  touch,
  diffs,
  isNet,
  isSideBySide = false,
}: DiffProps & { diffs: FileDiff[] }): ReactNode {
  const isPast = useViewer((state) => state.past !== undefined);
  const hunks = useMemo(() => diffs.map(({ patch }) => readHunks(patch)), [diffs]);
  // The latest first, since that is what a line number is most likely to mean.
  const lines = useMemo(
    () =>
      hunks
        .toReversed()
        .flat()
        .flatMap((hunk) => hunk.lines),
    [hunks],
  );
  const { unplaced, ...extras } = useLineExtras(node, touch.path, lines);
  // A new or deleted file has only one side.
  const hasTwoSides = isSideBySide && touch.action !== "create" && touch.action !== "delete";
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears its buttons' arrow keys
    <div onKeyDown={walkLines}>
      {diffs.length === 0 && (
        <p className="diff-note">
          {isNet ? "Its changes cancel out." : "The text of this diff is not at hand."}
        </p>
      )}
      {isPast && <p className="diff-note">Only the latest text of a diff is kept. This is it.</p>}
      {diffs.map((diff, index) => (
        <div key={index}>
          {diffs.length > 1 && (
            <p className="diff-note">
              Stretch of work {index + 1} of {diffs.length}
            </p>
          )}
          {hunks[index]!.map((hunk, place) => (
            <HunkView
              key={place}
              path={diff.path}
              hunk={hunk}
              isSideBySide={hasTwoSides}
              {...extras}
            />
          ))}
          {remarksOn(diff).map((remark) => (
            <p key={remark} className="diff-note">
              {remark}
            </p>
          ))}
        </div>
      ))}
      {unplaced.length > 0 && <div className="line-notes">{unplaced}</div>}
    </div>
  );
}

/** What the patch does not show. */
function remarksOn({ patch, binary, tooLarge, truncated, action, notes }: FileDiff): string[] {
  if (binary) return ["A binary file."];
  if (tooLarge || truncated)
    return [`${patch ? "The rest" : "This file"} is too large to keep; git has it.`];
  if (patch || notes) return [];
  return [action === "rename" ? "Renamed, with no other change." : "An empty file."];
}

/** Puts a file's flags, comments and drafts under their lines. Those whose line is gone are `unplaced`. */
function useLineExtras(
  node: MapNode,
  path: string,
  lines: DiffLine[],
): LineExtras & { unplaced: ReactNode[] } {
  const takesComments = useViewer(canComment);
  const drafts = useDraftsWhere(({ nodeId, at }) => nodeId === node.id && at?.path === path);
  const notes = new Map<DiffLine | undefined, ReactNode[]>();
  const put = (line: DiffLine | undefined, note: ReactNode): void => {
    notes.set(line, [...(notes.get(line) ?? []), note]);
  };
  for (const [index, flag] of (node.flags ?? []).entries()) {
    const line =
      flag.path === path && lines.find(({ sign, number }) => sign !== "-" && number === flag.line);
    if (line) put(line, <FlagNote key={`flag ${index}`} flag={flag} />);
  }
  for (const [index, comment] of (node.comments ?? []).entries()) {
    if (comment.at?.path !== path) continue;
    const line = anchorOf(lines, comment.at);
    put(line, <Comment key={index} comment={comment} isQuoted={!line} />);
  }
  for (const draft of drafts) {
    const line = anchorOf(lines, draft.at!);
    put(line, <CommentForm key={draft.key} draft={draft} isQuoted={!line} />);
  }

  const isOnSide = (line: DiffLine, side: "old" | undefined): boolean =>
    (line.sign === "-") === (side === "old");
  const onPick = (line: DiffLine, extendsRange: boolean): void => {
    const started = extendsRange
      ? drafts.findLast(({ at }) => isOnSide(line, at!.side))
      : undefined;
    const { line: first = line.number, endLine: last = first } = started?.at ?? {};
    const at = placeOf(path, lines, line, line.number < first ? last : first);
    if (started) discard(started);
    openDraft({
      ...blankDraft(getState().mapId!, node.id, "comment", at),
      text: started?.text ?? "",
    });
  };
  return {
    notes: notes as LineExtras["notes"],
    unplaced: notes.get(undefined) ?? [],
    isChosen: (line) =>
      drafts.some(
        ({ at }) =>
          isOnSide(line, at!.side) &&
          line.number >= at!.line &&
          line.number <= (at!.endLine ?? at!.line),
      ),
    tabStop: lines.find(({ sign }) => sign !== " "),
    onPick: takesComments ? onPick : undefined,
  };
}

function walkLines(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || event.altKey) return;
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>("button.line-number")];
  const place = buttons.indexOf(event.target as HTMLElement);
  if (place < 0) return;
  event.preventDefault();
  buttons[place + step]?.focus();
}
