// The reflex on a project's own edits. Replays its last commits, learning as the hooks would, and
// then undoes, in today's files, each learned fix that still stands.
//   pnpm tsx bench/quality/edits.ts CLONE... [--only edits|undo] [--show MEASURE]
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Alarm, ProjectMemory } from "@x/flylsh/node";
import { editsAlong, git, isSource, readObjects } from "./reflex/history.ts";
import { LIBRARY_OPTIONS, openMemories } from "./reflex/library.ts";
import { Tally } from "./reflex/tally.ts";
import { blameOf, undone } from "./reflex/undo.ts";

const COMMITS = 400;
const LEARN_EVERY = 20;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { ...LIBRARY_OPTIONS, only: { type: "string" } },
});
const memoryOf = await openMemories(values);
const tally = new Tally(values.show);

for (const clone of positionals.map((path) => resolve(path))) {
  if (values.only !== "undo") await replayEdits(clone, memoryOf(clone));
  if (values.only !== "edits") await undoFixes(clone, memoryOf(clone));
}
tally.print();

async function replayEdits(clone: string, memory: ProjectMemory): Promise<void> {
  for (const [at, { id, subject, files }] of editsAlong(clone, COMMITS).entries()) {
    if (at % LEARN_EVERY === 0) await memory.learnHistory({ revision: `${id}^` });
    for (const file of files) {
      const alarms = await memory.checkChange(file);
      const detail = () => `${clone} ${id} ${file.path} ${subject}\n${alarms.map(told).join("\n")}`;
      tally.fear(`edits with an alarm: ${basename(clone)}`, alarms.length > 0, detail);
      tally.fear("edits with an alarm, in all", alarms.length > 0, detail);
      for (const route of ["exact", "fly", "undo"]) {
        const isAlone = alarms.length > 0 && alarms.every((alarm) => alarm.route === route);
        tally.fear(`edits with an alarm, by the ${route} route alone`, isAlone, detail);
      }
    }
  }
}

async function undoFixes(clone: string, memory: ProjectMemory): Promise<void> {
  await memory.learnHistory();
  const { entries } = await memory.list({ limit: Number.MAX_SAFE_INTEGER });
  const learned = new Set(entries.map(({ commit, path = "" }) => `${commit} ${basename(path)}`));
  const paths = git(clone, ["ls-tree", "-r", "--name-only", "HEAD"]).toString().split("\n");
  for (const path of paths.filter(isSource)) {
    const before = readObjects(clone, [`HEAD:${path}`]).get(`HEAD:${path}`)!;
    const blame = blameOf(clone, "HEAD", path);
    for (const [commit, lines] of blame) {
      const pathThen = [...lines.keys()][0]!.replace(/:\d+$/, "");
      const undo =
        learned.has(`${commit} ${basename(pathThen)}`) && undone(clone, commit, blame, before);
      if (!undo) continue;
      const alarms = await memory.checkChange({ path, before, after: undo.after });
      const detail = () => `${clone} ${commit} ${path}`;
      tally.hope(
        `a plain undo is an alarm: it stands ${undo.isWhole ? "whole" : "in part"}`,
        alarms.length > 0,
        detail,
      );
      const isAlone = alarms.length > 0 && alarms.every(({ route }) => route === "fly");
      tally.hope("a plain undo: only the fly route finds it", isAlone, detail);
    }
  }
}

function told({ route, line, similarity, path, commit, error, fix }: Alarm): string {
  return `>>> ${route}, line ${line}, ${similarity.toFixed(2)}, ${commit} ${path}: ${error}\n${fix}`;
}
