// How well the reflex tells a returning bug from other code, on the histories of real repositories.
//   pnpm tsx bench/quality/reflex.ts CLONE... [--show MEASURE] [--only replay|variants|head]
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { findProject, openReflexStore } from "@x/flylsh/node";
import { figure, section } from "../lib/report.ts";
import { scratch } from "../lib/setup.ts";
import { editsOf, git, isSource, readObjects } from "./reflex/history.ts";
import { fixOf, probeUnrelated, replay } from "./reflex/replay.ts";
import { hasCode } from "./reflex/rewrite.ts";
import { Tally } from "./reflex/tally.ts";
import { probeVariants } from "./reflex/variants.ts";

const COMMITS_NOT_LEARNED = 200;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { show: { type: "string" }, only: { type: "string" } },
});
const repos = positionals.map((path) => resolve(path));
const runs = (part: string) => !values.only || values.only.includes(part);
const store = await openReflexStore({ folder: scratch() });
const tally = new Tally(values.show);
const memory = (id: string) => store.project({ id });
if (repos.length === 0) console.log("Name some git clones to measure on real history too.");

const histories = repos.map(editsOf);

if (runs("replay")) {
  for (const [at, edits] of histories.entries()) {
    const memories = {
      files: memory(`files ${at}`),
      snippets: memory(`snippets ${at}`),
      failures: memory(`failures ${at}`),
    };
    await replay(edits, memories, tally);
    const foreign = histories
      .filter((other) => other !== edits)
      .flatMap((other) => other.slice(-300));
    await probeUnrelated(foreign, memories, tally);
  }
}

if (runs("variants")) {
  // One project that holds the lessons of every repository.
  for (const repo of repos) await store.project(findProject(repo), { global: true }).learnHistory();
  section(`Variants, among ${(await memory("any").stats()).lessons} lessons from real fixes`);
  const realCode = histories
    .flat()
    .map((edit) => fixOf(edit, edit.hunks[0]!))
    .filter(hasCode);
  for (const set of ["calyx", "own"] as const)
    await probeVariants(set, memory(set), memory(`${set} failures`), realCode, tally);
  await store.project({ id: "any" }, { global: true }).reset({ backup: false });
}
tally.print();

if (runs("head") && repos.length > 0) {
  section("Alarms per 1,000 lines of source at HEAD");
  for (const revision of [`HEAD~${COMMITS_NOT_LEARNED}`, "HEAD"]) {
    let [alarms, lines] = [0, 0];
    for (const repo of repos) {
      const learned = store.project(findProject(repo));
      await learned.learnHistory({ revision });
      const paths = git(repo, ["ls-tree", "-r", "--name-only", "HEAD"])
        .toString()
        .split("\n")
        .filter(isSource);
      for (const [name, text] of readObjects(
        repo,
        paths.map((path) => `HEAD:${path}`),
      )) {
        lines += text.split("\n").length;
        if (text.trim() !== "")
          alarms += (await learned.check(text, { path: name.slice(5) })).alarms.length;
      }
    }
    figure(
      `after learning up to ${revision} (${alarms} in ${lines} lines)`,
      (1000 * alarms) / lines,
      "",
    );
  }
}
await store.close();
