import type { Mindmap } from "@x/mindmap";
import type { ReactNode } from "react";
import { Unsent } from "../comments/node-comments.tsx";
import { blankDraft } from "../state/drafts.ts";
import { restoreNode } from "../state/edits.ts";
import { select } from "../state/navigation.ts";
import { canEdit, useViewer } from "../state/store.ts";
import { dateAndTime } from "../ui/time.ts";

/** Stands in for the inspector, so that a second click on Remove finds no other node to remove. */
export function MissingNode({ map, nodeId }: { map: Mindmap; nodeId: string }): ReactNode {
  const isEditable = useViewer(canEdit);
  const isPast = useViewer((state) => state.past !== undefined);
  const removal = map.activityLog.find((line) => line.nodeId === nodeId && line.removed);
  const wasHere = map.activityLog.some((line) => line.nodeId === nodeId);
  const heading = removal || wasHere ? "This node was removed" : "No such node";
  return (
    <>
      <section className="section stack">
        <h2>{heading}</h2>
        <p className="prose muted">
          {removal
            ? `${removal.message}, ${dateAndTime(removal.timestamp)}.`
            : `This map ${isPast ? "had" : "has"} no node ${nodeId}${isPast ? " at that time" : ""}.`}
        </p>
        <div className="actions at-start">
          {isEditable && (removal || wasHere) && (
            <button type="button" className="button" onClick={() => restoreNode(nodeId)}>
              Restore
            </button>
          )}
          <button type="button" className="button" onClick={() => select(undefined)}>
            Show the goal
          </button>
        </div>
      </section>
      <Unsent map={map} also={isEditable ? blankDraft(map.id, nodeId, "comment") : undefined} />
    </>
  );
}
