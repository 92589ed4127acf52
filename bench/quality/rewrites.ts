// Is a rewrite that loses a past fix told so? The pairs rest on others' code, so they are not here.
//   pnpm tsx bench/quality/rewrites.ts --clones FOLDER PAIRS.jsonl... [--show MEASURE]
import { parseArgs } from "node:util";
import { LIBRARY_OPTIONS, openMemories } from "./reflex/library.ts";
import { readPairs } from "./reflex/pairs.ts";
import { Tally } from "./reflex/tally.ts";
import { blameOf, undone } from "./reflex/undo.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { ...LIBRARY_OPTIONS, clones: { type: "string", default: "." } },
});
const memoryOf = await openMemories(values);
const tally = new Tally(values.show);

for (const pair of positionals.flatMap((file) => readPairs(file, values.clones))) {
  const { clone, head, path, fixCommit, before } = pair;
  const memory = memoryOf(clone);
  await memory.learnHistory({ revision: head });
  const alarmsOn = (after: string) => memory.checkChange({ path, before, after });
  const detail = () => `${clone} ${fixCommit} ${path}`;

  const isLearned = (await memory.list({ search: fixCommit })).total > 0;
  tally.hope("the fix was learned", isLearned, detail);
  const undo = isLearned && undone(clone, fixCommit, blameOf(clone, head, path), before);
  if (undo)
    tally.hope(
      `its plain undo is an alarm: it stands ${undo.isWhole ? "whole" : "in part"}`,
      (await alarmsOn(undo.after)).length > 0,
      detail,
    );

  const named = (await alarmsOn(pair.loses)).filter(({ commit }) => commit === fixCommit);
  tally.hope("loses the fix: an alarm names it", named.length > 0, detail);
  tally.hope("loses the fix: only the fly route does", named[0]?.route === "fly", detail);
  const cautionsOn = (after: string) => memory.cautions([{ path, before, after }], { base: head });
  const isFix = ({ commit }: { commit: string }) => commit === fixCommit;
  // An earlier build, given to compare with, has no cautions.
  if ("cautions" in memory) {
    const caution = (await cautionsOn(pair.loses)).find(isFix);
    const isTold = named.length > 0 || caution !== undefined;
    tally.hope("loses the fix: an alarm or a caution names it", isTold, detail);
    if (caution) tally.hope("loses the fix: its caution names a test", "test" in caution, detail);
    tally.fear(
      "keeps the fix: a caution names it",
      (await cautionsOn(pair.keeps)).some(isFix),
      detail,
    );
  }
  const alarms = await alarmsOn(pair.keeps);
  tally.fear("keeps the fix: any alarm", alarms.length > 0, () => `${detail()}\n${alarms[0]!.fix}`);
}
tally.print();
