// Where the agent keeps no plan, each prompt that changes files is a task.
import type { Entry } from "../log/entries.ts";
import type { SessionLog } from "../log/session-log.ts";

export interface PromptTask {
  key: string;
  label: string;
  labelFromPrompt: boolean;
  /** The client's own name for the session's work. */
  title?: string;
  /** When the turn began. */
  since: number;
}

const KEY_PREFIX = "prompt-";
const DAY_MS = 24 * 60 * 60_000;
/** A prompt made of these words alone says nothing of the work. */
const GO_AHEAD_WORDS = new Set(
  `y yes yep yeah yup ya ok okay k sure fine right good great perfect cool nice lgtm agreed approved
  please pls thanks thank you go ahead on do it that this them those these all both so and then now
  let lets s us continue proceed resume carry keep going finish try again retry sounds looks
  implement apply execute make fix the following plan change changes with option first second
  a b c where left off from next step work`.split(/\s+/),
);

export function isGoAhead(line = ""): boolean {
  // Clients send their own notifications as prompts, in tags.
  if (/^<[\w-]+>/.test(line)) return true;
  const words = line.toLowerCase().match(/\p{L}+/gu) ?? [];
  return words.every((word) => GO_AHEAD_WORDS.has(word));
}

export function isPromptKey(key: string | undefined): boolean {
  return key?.startsWith(KEY_PREFIX) === true;
}

/** The task of the last prompt before the entry `seq`. */
export function promptTask(log: SessionLog, seq: number): PromptTask {
  const prompts = log
    .find("prompt", { last: 20 })
    .filter((entry) => entry.seq < seq && !entry.subagent);
  const last = prompts.at(-1);
  if (!last) return unpromptedTask(log, seq);
  const title = prompts.findLast(({ data }) => data.title)?.data.title;
  const line = prompts.findLast(({ data }) => !isGoAhead(data.line))?.data.line;
  const label = line ?? title ?? last.data.line;
  const named = { label: label || "Changes", labelFromPrompt: Boolean(label) };
  return { key: `${KEY_PREFIX}${last.seq}`, ...named, title, since: last.at };
}

/** With no prompts, a task lasts until the agent stops, or else for a day. */
function unpromptedTask(log: SessionLog, seq: number): PromptTask {
  const { session, at } = log.writer;
  const stop = log.find("stop", { last: 2 }).findLast((entry) => entry.seq < seq);
  const day = Math.floor(at / DAY_MS);
  const [first] = log.store.select(
    "session = ? AND at > ? ORDER BY seq LIMIT 1",
    session,
    at - DAY_MS,
  );
  const key = `${KEY_PREFIX}${session}-${stop ? stop.seq : `day-${day}`}`;
  return { key, label: "Changes", labelFromPrompt: false, since: first ? startOf(first) : at };
}

function startOf({ kind, data, at }: Entry): number {
  if (kind === "command") return data.startedAt;
  return Math.floor(kind === "edit" ? Math.min(at, data.changedAt ?? at) : at);
}
