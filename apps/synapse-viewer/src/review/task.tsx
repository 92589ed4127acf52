import { type TaskStatus, VERDICT_MEANINGS } from "@x/mindmap";
import { plural } from "@x/text";
import { FileQuestion, Link, MessageSquarePlus } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { NodeComments } from "../comments/node-comments.tsx";
import { roughHeight } from "../diff/diff.tsx";
import { useIsNear } from "../diff/use-diffs.ts";
import { LineCounts } from "../panel/files.tsx";
import { copyLink } from "../state/copy.ts";
import { blankDraft, openDraft } from "../state/drafts.ts";
import { canComment, hasAddress, useViewer } from "../state/store.ts";
import { IconButton, Paged } from "../ui/controls.tsx";
import { KINDS, VERDICTS } from "../ui/kinds.tsx";
import { Evidence, VerdictPill } from "./evidence.tsx";
import { anchorId, type ReviewItem, titleOf } from "./items.ts";
import { ReviewFile } from "./review-file.tsx";

interface TaskProps extends ReviewItem {
  mapId: string;
  status: TaskStatus | undefined;
  /** The label of the task that it is part of. */
  within: string | undefined;
  /** Undefined while nothing is being looked for. */
  isMatch: boolean | undefined;
  isSideBySide: boolean;
  /** Its files are drawn only once it is near the screen, so that a long review opens at once. */
  isFarDown: boolean;
}

export const Task = memo(function Task(props: TaskProps): ReactNode {
  const { mapId, node, number, edits, status, within } = props;
  const { id, verdict } = node;
  const takesComments = useViewer(canComment);
  const isLinkable = useViewer(hasAddress);
  const title = titleOf(props);
  const isIdle = status === "completed" && edits.length === 0 && node.children.length === 0;
  const facts = [
    isIdle && "No file changed",
    within && `Part of “${within}”`,
    verdict && VERDICT_MEANINGS[verdict],
  ].filter(Boolean);
  return (
    <section
      id={anchorId(id)}
      className="task"
      aria-label={title}
      data-match={props.isMatch}
      tabIndex={-1}
    >
      <header>
        <span className={`badge ${verdict ? VERDICTS[verdict].tone : "plain"}`}>
          {number ?? <FileQuestion size={15} />}
        </span>
        <div className="task-title">
          <h2 title={node.labelFromPrompt && "The first line of a prompt"}>
            {node.labelFromPrompt ? <q>{title}</q> : title}
          </h2>
          <p className="task-facts">
            {status && status !== "completed" && (
              <span className={`pill ${KINDS[status].tone}`}>{KINDS[status].name}</span>
            )}
            <VerdictPill verdict={verdict} />
            {edits.length > 0 && (
              <span className="task-size">
                {plural(edits.length, "file")} <LineCounts touches={edits} />
              </span>
            )}
            {facts.length > 0 && <span>{facts.join(" · ")}</span>}
          </p>
        </div>
        {isLinkable && (
          <IconButton Icon={Link} label="Copy a link" onClick={() => copyLink(mapId, id)} />
        )}
        {takesComments && (
          <IconButton
            Icon={MessageSquarePlus}
            label="Comment on this task"
            onClick={() => openDraft(blankDraft(mapId, id, "comment"))}
          />
        )}
      </header>
      <div className="task-body">
        {node.notes && <p className="prose">{node.notes}</p>}
        {node.parent !== null && <NodeComments mapId={mapId} node={node} isBrief />}
        <Evidence node={node} />
        {edits.length > 0 && <TaskFiles {...props} />}
      </div>
    </section>
  );
});

/** A file's name, its symbols and the gap below it. */
const FILE_FRAME_HEIGHT = 76;

function TaskFiles({ node, edits, isSideBySide, isFarDown }: TaskProps): ReactNode {
  const request = useViewer(({ reveal }) => (reveal?.id === node.id ? reveal : undefined));
  const [isNear, watch] = useIsNear();
  const [isDrawn, setDrawn] = useState(!isFarDown);
  if (!isDrawn && (isNear || request)) setDrawn(true);
  if (!isDrawn) {
    const heights = edits.slice(0, 50).map((touch) => FILE_FRAME_HEIGHT + roughHeight(touch));
    return (
      <div ref={watch} className="loading" style={{ height: heights.reduce((a, b) => a + b) }}>
        Loading…
      </div>
    );
  }
  return (
    <Paged items={edits} including={edits.findIndex(({ path }) => path === request?.path)}>
      {(shown) =>
        shown.map((touch) => (
          <ReviewFile key={touch.path} node={node} touch={touch} isSideBySide={isSideBySide} />
        ))
      }
    </Paged>
  );
}
