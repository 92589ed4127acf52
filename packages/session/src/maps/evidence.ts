// Writes each task's verdict and flags, and where the whole work stands.
import type { Flag, MapNode, Verdict } from "@x/mindmap";
import { checksAfter, verdictOf } from "../evidence/verdict.ts";
import {
  mayHoldTests,
  type Weakening,
  weakenedFlags,
  weakenedTests,
} from "../evidence/weakened.ts";
import type { Session } from "../session.ts";
import { checksOf } from "./checks.ts";
import { Deeds } from "./deeds.ts";
import { flagsOfNotices, NOTICE_FLAGS } from "./flags.ts";
import type { Leisure } from "./likely-tests.ts";
import { addRuns } from "./runs.ts";
import type { SessionMap } from "./session-map.ts";

/** Judges `task` as of now, and says whether the session is stuck. */
export async function recordEvidence(
  task: string,
  session: Session,
  map: SessionMap,
  leisure: Leisure,
): Promise<boolean> {
  const deeds = Deeds.in(session.log);
  await addRuns(task, deeds, map);
  const flags = await flagsOfNotices(deeds, session, map);
  const node = map.node(task);
  const weakened = node ? await weakenedBy(node, session, map) : [];
  for (const owner of new Set([task, ...flags.keys()])) {
    const { id: nodeId, flags: known = [] } = map.node(owner) ?? {};
    if (!nodeId) continue;
    const isJudged = nodeId === node?.id;
    const fresh = [...(isJudged ? weakenedFlags(weakened) : []), ...(flags.get(owner) ?? [])];
    const isRenewed = ({ kind }: Flag): boolean =>
      kind === "test-weakened" ? isJudged : flags.has(owner) && NOTICE_FLAGS.includes(kind);
    const verdict = isJudged ? (verdictOfTask(task, node, deeds, weakened) ?? null) : undefined;
    const all = [...known.filter((flag) => !isRenewed(flag)), ...fresh];
    await map.edit({
      op: "setEvidence",
      nodeId,
      verdict,
      flags: all.sort((a, b) => b.kind.localeCompare(a.kind)),
    });
  }

  if (deeds.all.length > 0)
    await map.edit({ op: "updateMap", checks: await checksOf(deeds, leisure, session) });
  return [...flags.values()].flat().some(({ gotOut }) => gotOut === false);
}

function verdictOfTask(
  task: string,
  node: MapNode,
  deeds: Deeds,
  weakened: Weakening[],
): Verdict | undefined {
  const own = deeds.of(task);
  // This session has done nothing on it, so what an earlier one found stands.
  if (own.length === 0)
    return node.runs || node.files.some(({ diff }) => diff) ? node.verdict : undefined;
  const named = new Set(own.flatMap((deed) => (deed.kind === "change" ? deed.path : [])));
  const earlier = node.files
    .filter(({ path, diff }) => diff && !named.has(path))
    .map(({ path }) => ({ kind: "change", path }) as const);
  const isUndone = node.files.every(({ action }) => action === "read");
  const all = [...earlier, ...own.filter(({ kind }) => !isUndone || kind !== "change")];
  const verdict = verdictOf(all, weakened);
  if (weakened.length === 0 || (verdict !== "checked" && verdict !== "stale")) return verdict;
  // The test that it skips may have been left failing by the task before.
  const { failing } = checksAfter(deeds.all.slice(0, deeds.all.indexOf(own[0]!)));
  const inherited = failing.map((run) => ({ kind: "run", run }) as const);
  return verdictOf([...inherited, ...all], weakened) === "unchecked" ? "unchecked" : verdict;
}

async function weakenedBy(node: MapNode, session: Session, map: SessionMap): Promise<Weakening[]> {
  const root = (await map.project())?.root;
  const hasTests = node.files.some(
    ({ path, previousPath = path, action, diff }) =>
      diff && action !== "create" && (mayHoldTests(path) || mayHoldTests(previousPath)),
  );
  if (!root || !hasTests) return [];
  const task = { nodeId: node.id, root, signal: session.signal };
  const changes = await map.store.changesOf(map.id, task, mayHoldTests);
  return weakenedTests(
    changes
      .filter(({ unread }) => !unread)
      .flatMap(({ path, previousPath, before, after }) => {
        const [old, now] = [before?.text ?? "", after?.text ?? ""];
        if (!previousPath) return { path, before: old, after: now };
        return [
          { path: previousPath, before: old, after: "" },
          { path, before: "", after: now },
        ];
      }),
  );
}
