// A caution stays on its task as a flag, until the lines are back.
import { editsSince, findCautions } from "@x/flylsh/history";
import type { Flag } from "@x/mindmap";
import { takesIn } from "@x/test-runs";
import { printOf } from "../changes/print.ts";
import type { Entry } from "../log/entries.ts";
import type { Deeds } from "../maps/deeds.ts";
import type { Session } from "../session.ts";
import { otherFiles } from "./files.ts";

/** `known` are the task's flags so far. */
export async function rewrittenFlags(
  caution: Entry<"caution">,
  known: readonly Flag[],
  deeds: Deeds,
  session: Session,
): Promise<Flag[]> {
  const { path, commit, subject, test } = caution.data;
  const lastChange = deeds.all.findLastIndex(
    (deed) => deed.kind === "change" && deed.path === path,
  );
  const line = await placeNow(caution, deeds, session);
  if (line === undefined) return [];
  const detail = "Lines that an earlier change wrote are gone.";
  const flag: Flag = {
    kind: "fix-rewritten",
    path,
    line,
    detail,
    commit: { hash: commit, subject },
  };
  if (!test) return [flag];

  const run = deeds
    .testRunsAfter(lastChange)
    .findLast((one) => takesIn(one, `${caution.root}/${test.path}`, test.name));
  // A run may pass because the test was skipped or removed.
  const isWeakened = known.some(
    (other) => other.kind === "test-weakened" && other.path === test.path,
  );
  return [{ ...flag, test: { ...test, passedSince: run?.outcome === "passed" && !isWeakened } }];
}

/** Where the lines are missing, if they still are. Blame is asked again only if the files changed. */
async function placeNow(
  { root, data: { path, line, commit, base } }: Entry<"caution">,
  deeds: Deeds,
  session: Session,
): Promise<number | undefined> {
  const { log, signal } = session;
  const last = log.find("caution-checked").findLast(({ data }) => data.commit === commit)?.data;
  const changes = deeds.all.filter(({ kind }) => kind === "change").length;
  const turn = log.last("prompt")?.seq;
  if (last?.changes === changes && last.turn === turn) return last.line;

  const own = await editsSince(root!, [path], { base, signal });
  const edits = [...own, ...(await otherFiles(root!, base, [path], session))];
  const print = printOf(edits.map(({ after }) => after).join("\0"));
  let now = last ? last.line : line;
  if (last?.print !== print) {
    let isLate = false;
    const onLate = (): void => {
      isLate = true;
    };
    const options = { base, signal, only: commit, deadlineMs: session.deadlineMs / 4, onLate };
    const found = (await findCautions(root!, edits, options)).find((one) => one.path === path);
    if (found || !isLate) now = found?.line;
  }
  log.append("caution-checked", { commit, changes, turn, print, line: now });
  return now;
}
