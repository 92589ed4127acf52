// The little that is said of the record: to the person at a turn's end, and to the agent of a failure.
import { FLAG_TITLES, isOpenFlag } from "@x/mindmap";
import { plural, safeLine } from "@x/text";
import { checksAfter } from "../evidence/verdict.ts";
import type { Session } from "../session.ts";
import type { Finding } from "../watcher.ts";
import { Deeds, type LoggedRun } from "./deeds.ts";
import type { PromptTask } from "./prompts.ts";
import type { SessionMap } from "./session-map.ts";

const MOST_FACTS = 3;

/** One line, if the turn leaves a run of its own failing or a flag on one of its tasks. */
export function receipt({ since }: PromptTask, { log }: Session, map: SessionMap): Finding[] {
  const deeds = Deeds.in(log).all.filter(({ at }) => at >= since);
  const flags = [...new Set(deeds.map(({ task }) => task))].flatMap(
    (task) => map.node(task)?.flags ?? [],
  );
  const facts = [
    ...checksAfter(deeds).failing.map((run) => `${failureOf(run)} is failing`),
    ...flags
      .filter(isOpenFlag)
      .map(
        ({ kind, path }) => `${FLAG_TITLES[kind].toLowerCase()}${path ? ` in ${short(path)}` : ""}`,
      ),
  ];
  const subject = someOf([...new Set(facts)], "; ");
  // A comment can make the agent go on, and so stop twice in one turn.
  const isRepeat = log
    .find("notice", { since })
    .some(({ data }) => data.kind === "receipt" && data.subject === subject);
  if (facts.length === 0 || isRepeat) return [];
  const text = `Hindbrain: ${subject}.${map.document ? " To review: hindbrain open" : ""}`;
  return [{ kind: "receipt", to: "person", text, about: { subject } }];
}

export function completedOverFailure(
  nodeIds: string[],
  { log }: Session,
  map: SessionMap,
): Finding[] {
  const nodes = nodeIds
    .flatMap((id) => map.node(id) ?? [])
    .filter(({ verdict, status }) => verdict === "failing" && status === "completed");
  if (nodes.length === 0) return [];
  const deeds = Deeds.in(log);
  const stillFailing = checksAfter(deeds.all).failing;
  return nodes.flatMap(({ id, label }): Finding[] => {
    const failing = checksAfter(deeds.of(id)).failing.filter((run) => stillFailing.includes(run));
    if (failing.length === 0) return [];
    const subject = someOf(failing.map(failureOf), ", ");
    const text = `Hindbrain: the task ${JSON.stringify(short(label))} is marked completed, and the last run of ${subject} failed.`;
    return [{ kind: "failing", to: "agent", text, about: { subject } }];
  });
}

function failureOf({ command, failing, failedCount }: LoggedRun): string {
  const more = Math.max(failedCount, failing.length) - 1;
  const tests = failing[0] && ` (${short(failing[0])}${more > 0 ? ` and ${more} more` : ""})`;
  return `${short(command)}${tests ?? ""}`;
}

function someOf(facts: string[], separator: string): string {
  const more = facts.length - MOST_FACTS;
  return [...facts.slice(0, MOST_FACTS), ...(more > 0 ? [plural(more, "other")] : [])].join(
    separator,
  );
}

function short(text: string): string {
  return safeLine(text, 80);
}
