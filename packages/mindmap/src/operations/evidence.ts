// Recording what hooks saw. Saying the same thing twice writes nothing, so callers need no memory.
import { clip, oneLine } from "@x/text";
import { ROOT_ID } from "../document.ts";
import { type Flag, VERDICTS } from "../evidence.ts";
import { nameOf, readChoice, readLabel } from "../input.ts";
import { KEPT } from "../limits.ts";
import type { HeaderUpdate, NodeUpdate } from "../log.ts";
import type { Draft } from "./draft.ts";
import { readChecks, readCommits, readFlags, readRun, readSession } from "./evidence-input.ts";
import type { OperationOf } from "./types.ts";

/** A session that only goes on is written this often, or its log would hold little else. */
const HEARTBEAT_MS = 60_000;

const RUN_VERBS = { passed: "Passed", failed: "Failed", unknown: "Ran" };

export function addRun(draft: Draft, operation: OperationOf<"addRun">): void {
  const { id } = draft.require(operation.nodeId, "nodeId");
  const run = readRun(operation.run, draft.timestamp);
  draft.patch({ kind: "run", id, run, keep: KEPT.runs });
  draft.named.add(id);
  draft.nodeId = id;
  draft.say(`${RUN_VERBS[run.outcome]}: ${clip(oneLine(run.command), 200)}`, { nodeId: id });
}

export function setEvidence(draft: Draft, operation: OperationOf<"setEvidence">): void {
  const node = draft.require(operation.nodeId, "nodeId");
  const { verdict, flags, commits } = operation;
  const set: NodeUpdate = differences(node, {
    verdict:
      verdict === undefined || verdict === null
        ? verdict
        : readChoice(verdict, "verdict", VERDICTS),
    flags: flags && orNone(readFlags(flags, draft.folders)),
    commits: commits && orNone(readCommits(commits)),
  });
  draft.named.add(node.id);
  draft.nodeId = node.id;
  if (Object.keys(set).length === 0) return;
  // Not `draft.update`: evidence about a task must not make it the active one.
  draft.patch({ kind: "update", id: node.id, set });

  const isNew = ({ kind, path }: Flag): boolean =>
    !node.flags?.some((known) => known.kind === kind && known.path === path);
  for (const { kind, path, detail } of set.flags?.filter(isNew) ?? []) {
    const message = `Flagged ${kind} on ${nameOf(node)}: ${clip(oneLine(detail), 200)}`;
    draft.say(message, { nodeId: node.id, file: path });
  }
}

export function setSession(draft: Draft, operation: OperationOf<"setSession">): void {
  const session = readSession(operation.session, draft.timestamp);
  const known = draft.state.header().session;
  const isSame = known && sameJson(known, { ...session, lastSeen: known.lastSeen });
  if (isSame && Date.parse(session.lastSeen) - Date.parse(known.lastSeen) < HEARTBEAT_MS) return;
  draft.patch({ kind: "header", set: { session } });
}

export function updateMap(draft: Draft, operation: OperationOf<"updateMap">): void {
  const header = draft.state.header();
  const { planless, checks } = operation;
  const title = operation.title === undefined ? undefined : readLabel(operation.title, "title");
  const fromPrompt = title === undefined ? undefined : markOf(operation.titleFromPrompt);
  const set: HeaderUpdate = differences(header, {
    title,
    titleFromPrompt: fromPrompt,
    planless: planless === undefined ? undefined : markOf(planless),
    checks: checks && readChecks(checks, draft.folders, draft.timestamp),
  });
  if (Object.keys(set).length === 0) return;
  draft.patch({ kind: "header", set });
  const root = draft.state.node(ROOT_ID)!;
  if (title !== undefined && root.label === header.title) {
    const label = differences(root, { label: title, labelFromPrompt: fromPrompt });
    draft.patch({ kind: "update", id: ROOT_ID, set: label });
  }
}

/** The entries of `wanted` that would change `fields`. `undefined` leaves a field, `null` removes it. */
function differences<Wanted extends object>(fields: object, wanted: Wanted): Partial<Wanted> {
  const current = fields as Record<string, unknown>;
  const entries = Object.entries(wanted).filter(
    ([key, value]) => value !== undefined && !sameJson(current[key] ?? null, value),
  );
  return Object.fromEntries(entries) as Partial<Wanted>;
}

function markOf(isSet: boolean | undefined): true | null {
  return isSet ? true : null;
}

function orNone<Item>(items: Item[]): Item[] | null {
  return items.length > 0 ? items : null;
}

/** Enough here, as both sides were built by the same reader and so have their keys in one order. */
function sameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
