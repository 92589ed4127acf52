import "./comments.css";
import {
  type CommentPlace,
  deliveryOf,
  LIMITS,
  type NodeComment,
  nodeOf,
  type Operation,
  placeText,
  ROOT_ID,
} from "@x/mindmap";
import { terminalSafe } from "@x/text";
import { CheckCheck, Clock } from "lucide-react";
import type { ReactNode } from "react";
import { type Draft, discard } from "../state/drafts.ts";
import { shownMap, useViewer } from "../state/store.ts";
import { DraftField, DraftForm } from "../ui/draft-form.tsx";
import { dateAndTime } from "../ui/time.ts";

/** When a comment that is sent now will arrive. */
function useArrival(): string {
  const state = useViewer(({ latest }) => latest?.session?.state);
  const isOurs = useViewer(({ latest }) => !latest?.member);
  if (state === "ended") return "This session has ended. It waits for one that resumes this map.";
  if (state === "idle") return `The agent gets it with ${isOurs ? "your" : "its"} next prompt.`;
  return `The agent gets it with its next ${state ? "step" : "tool reply"}.`;
}

/** `isQuoted` shows the lines that it is about, for when it does not stand under them. */
export function Comment(props: { comment: NodeComment; isQuoted?: boolean }): ReactNode {
  const { comment } = props;
  const delivery = useViewer((state) => deliveryOf(shownMap(state)!, comment));
  const arrival = useArrival();
  const { text, timestamp, at, redacted } = comment;
  return (
    <article className="comment" aria-label="Sent comment">
      <header>
        <strong>{comment.author ?? "Comment"}</strong>
        {at?.endLine && !props.isQuoted && <span className="muted">{linesName(at)}</span>}
        <time dateTime={timestamp}>{dateAndTime(timestamp)}</time>
        {delivery === "waiting" && (
          <span className="pill warn" title={arrival}>
            <Clock size={12} /> Waiting
          </span>
        )}
        {delivery === "delivered" && (
          <span className="pill good" title="The agent has been given it.">
            <CheckCheck size={12} /> Delivered
          </span>
        )}
      </header>
      {at && props.isQuoted && <Quote at={at} />}
      <p className="prose">{text}</p>
      {redacted && <p className="muted">What looked like a secret was taken out.</p>}
    </article>
  );
}

function linesName({ line, endLine }: CommentPlace): string {
  return endLine ? `on lines ${line} to ${endLine}` : `on line ${line}`;
}

function Quote({ at }: { at: CommentPlace }): ReactNode {
  return (
    <figure className="quote">
      <figcaption>{terminalSafe(placeText(at))}</figcaption>
      <pre>{terminalSafe(at.code)}</pre>
    </figure>
  );
}

/** If the draft's node is gone, the comment goes on the goal. */
export function CommentForm({ draft, isQuoted }: { draft: Draft; isQuoted?: boolean }): ReactNode {
  const { text, at, isOpen } = draft;
  const hasNode = useViewer(({ latest }) => nodeOf(latest!, draft.nodeId) !== undefined);
  const operation: Operation = {
    op: "comment",
    nodeId: hasNode ? draft.nodeId : ROOT_ID,
    text,
    at,
  };
  const arrival = useArrival();
  const isTooLong = text.length > LIMITS.commentLength;
  const hint = hasNode ? arrival : `It will go on the goal. ${arrival}`;
  return (
    <DraftForm
      className="stack comment-form"
      drafts={[draft]}
      operation={operation}
      onEscape={() => text || discard(draft)}
    >
      {at && isQuoted && <Quote at={at} />}
      <DraftField
        draft={draft}
        aria-label={at ? `Comment ${linesName(at)}` : "Comment"}
        placeholder={`Tell the agent something${at ? ` ${linesName(at).replace("on", "about")}` : ""}`}
        required
        rows={2}
      />
      <div className="actions">
        <span className={isTooLong ? "muted tone-bad" : "muted"}>
          {isTooLong ? `${text.length} characters; the limit is ${LIMITS.commentLength}.` : hint}
        </span>
        {isOpen && (
          <button type="button" className="button" onClick={() => discard(draft)}>
            Cancel
          </button>
        )}
        <button type="submit" className={text ? "button primary" : "button"}>
          Send
        </button>
      </div>
    </DraftForm>
  );
}
