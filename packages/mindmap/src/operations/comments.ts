// A person's comments, on a node or on a line of its diff.
import { redact } from "@x/secrets/redact";
import { clip, oneLine, terminalSafe } from "@x/text";
import { type CommentPlace, compact, type NodeComment } from "../document.ts";
import {
  invalid,
  nameOf,
  pastLimit,
  readChoice,
  readName,
  readNotes,
  readObject,
} from "../input.ts";
import { LIMITS } from "../limits.ts";
import { normalPath } from "../paths.ts";
import type { Draft } from "./draft.ts";
import type { OperationOf } from "./types.ts";

const QUOTED_CODE_LENGTH = 1_000;
const AUTHOR_LENGTH = 100;

/** Checks a comment, and redacts it. */
export function readComment(draft: Draft, operation: OperationOf<"comment">) {
  const node = draft.require(operation.nodeId, "nodeId");
  const typed = readName(operation.text, "The comment", LIMITS.commentLength);
  const text = redact(typed);
  if ((node.comments?.length ?? 0) >= LIMITS.commentsPerNode) {
    throw pastLimit("This node", LIMITS.commentsPerNode, "comments");
  }
  const redacted = text !== typed || undefined;
  if (redacted) draft.warnings.push("What looked like a secret was taken out of the comment.");
  const at = operation.at && readPlace(operation.at, draft.folders);
  return { node, text, at, redacted };
}

export function comment(draft: Draft, operation: OperationOf<"comment">): void {
  const { node, text, at, redacted } = readComment(draft, operation);
  const { timestamp } = draft;
  const author = draft.author && clip(oneLine(draft.author), AUTHOR_LENGTH);
  const seq = draft.actor === "person" ? draft.state.header().seq + 1 : undefined;
  const added: NodeComment = compact({ text, timestamp, at, seq, redacted, author });
  draft.patch({ kind: "comment", id: node.id, comment: added });
  draft.named.add(node.id);
  draft.nodeId = node.id;

  const about = at ? `${placeText(at)}:\n${quotedCode(at)}` : `${nameOf(node, 60)}: `;
  const by = author ? `by a teammate (${author}) ` : "";
  const message = terminalSafe(`Comment ${by}on ${about}"${text}"`);
  draft.say(message, { nodeId: node.id, file: at?.path, comment: true });
}

export function readPlace(place: CommentPlace, folders: string[]): CommentPlace {
  const { path, line, endLine = line, side, code } = readObject(place, "at");
  if (!Number.isInteger(line) || !Number.isInteger(endLine) || line < 1 || endLine < line) {
    throw invalid("A comment's line counts from 1, and its endLine is no smaller.");
  }
  return compact({
    path: normalPath(path, "path", folders),
    line,
    endLine: endLine > line ? endLine : undefined,
    side: side && readChoice(side, "side", ["old"] as const),
    code: clip(readNotes(code, "code", Number.POSITIVE_INFINITY) ?? "", QUOTED_CODE_LENGTH),
  });
}

/** "src/a.ts:12-14", and a word if those lines are no longer there. */
export function placeText({ path, line, endLine, side }: CommentPlace): string {
  return `${path}:${line}${endLine ? `-${endLine}` : ""}${side ? " (as it was before the change)" : ""}`;
}

function quotedCode({ code }: CommentPlace): string {
  return code ? `${code.replace(/^/gm, "> ")}\n` : "";
}
