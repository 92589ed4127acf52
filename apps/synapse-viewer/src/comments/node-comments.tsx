import { type MapNode, type Mindmap, nodeOf } from "@x/mindmap";
import type { ReactNode } from "react";
import { useShallow } from "zustand/shallow";
import { blankDraft, type Draft, discard, useDrafts, useStored } from "../state/drafts.ts";
import { canComment, useViewer } from "../state/store.ts";
import { DraftField } from "../ui/draft-form.tsx";
import { Comment, CommentForm } from "./comment.tsx";

/** The open map's drafts that `matches` accepts. None while the map cannot be edited. */
export function useDraftsWhere(matches: (draft: Draft) => boolean): Draft[] {
  const mapId = useViewer((state) => canComment(state) && state.mapId);
  return useDrafts(
    useShallow((drafts) =>
      Object.values(drafts).filter((draft) => draft.mapId === mapId && matches(draft)),
    ),
  );
}

/**
 * A node's comments and its form. `isBrief` leaves out those that stand in a diff, and the form
 * until it is asked for.
 */
export function NodeComments(props: {
  mapId: string;
  node: MapNode;
  isBrief?: boolean;
}): ReactNode {
  const { node, isBrief } = props;
  const takesComments = useViewer(canComment);
  const blank = blankDraft(props.mapId, node.id, "comment");
  const draft = useStored(blank) ?? (isBrief ? undefined : blank);
  const hasDiff = (path: string | undefined): boolean =>
    node.files.some((touch) => touch.path === path && touch.diff);
  const strays = useDraftsWhere(
    ({ nodeId, at }) => nodeId === node.id && !!at && !hasDiff(at.path),
  );
  const comments = (node.comments ?? []).filter(({ at }) => !(isBrief && hasDiff(at?.path)));
  return (
    <div className="comments">
      {comments.map((comment) => (
        <Comment key={comment.timestamp + comment.text} comment={comment} isQuoted />
      ))}
      {strays.map((stray) => (
        <CommentForm key={stray.key} draft={stray} isQuoted />
      ))}
      {takesComments && draft && <CommentForm draft={draft} />}
    </div>
  );
}

const FIELD_NAMES = { label: "Label", notes: "Notes", child: "New child" };

/** What was typed for nodes that have since been removed. `also` is shown even if it is empty. */
export function Unsent({ map, also }: { map: Mindmap; also?: Draft }): ReactNode {
  const drafts = useDraftsWhere(({ nodeId }) => !nodeOf(map, nodeId));
  const shown = also && !drafts.some(({ key }) => key === also.key) ? [also, ...drafts] : drafts;
  if (shown.length === 0) return null;
  return (
    <section className="section comments" aria-label="Not sent">
      {drafts.length > 0 && <h3>Not sent, because its node was removed</h3>}
      {shown
        .toSorted((a, b) => (a.key < b.key ? -1 : 1))
        .map((draft) =>
          draft.field === "comment" ? (
            <CommentForm key={draft.key} draft={draft} isQuoted />
          ) : (
            <div key={draft.key} className="stack">
              <DraftField draft={draft} aria-label={FIELD_NAMES[draft.field]} rows={2} />
              <div className="actions">
                <span className="muted">
                  {FIELD_NAMES[draft.field]}. Restore the node to save it.
                </span>
                <button type="button" className="button" onClick={() => discard(draft)}>
                  Discard
                </button>
              </div>
            </div>
          ),
        )}
    </section>
  );
}
