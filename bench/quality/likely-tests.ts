// Is a test file that a real commit changed among the likely tests of its other changes? Each commit
// is ranked in a checkout of its parent, so its own test changes are hidden.
//   pnpm tsx bench/quality/likely-tests.ts CLONE... [--commits 100] [--show MEASURE]
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { likelyTests } from "@x/flylsh/history";
import { scratch } from "../lib/setup.ts";
import { git, isSource, readObjects } from "./reflex/history.ts";
import { Tally } from "./reflex/tally.ts";

const TEST = /[._](?:test|spec)\.\w+$|(?:^|\/)test_\w+\.py$|Tests?\.java$/;
/** A commit that touches more files is a sweep, with no one test. */
const MAX_FILES = 30;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: "string", default: "100" }, show: { type: "string" } },
});
const tally = new Tally(values.show);

for (const clone of positionals.map((path) => resolve(path))) {
  const root = scratch();
  git(root, ["clone", "--quiet", "--shared", clone, "."]);
  const count = git(root, ["ls-files"])
    .toString()
    .split("\n")
    .filter((path) => TEST.test(path)).length;
  for (const { id, sources, tests } of commitsOf(root).slice(0, Number(values.commits))) {
    git(root, ["checkout", "--quiet", "--force", `${id}^`]);
    const blobs = sources.flatMap(({ before, after }) => [before, after]);
    const texts = readObjects(
      root,
      blobs.filter((blob) => !/^0+$/.test(blob)),
    );
    const edits = sources.map(({ path, before, after }) => ({
      path,
      before: texts.get(before) ?? "",
      after: texts.get(after) ?? "",
    }));
    const ranked = (await likelyTests(root, edits)).map(({ path }) => path);
    const among = (first: number) => ranked.slice(0, first).some((path) => tests.includes(path));
    const detail = () => `${id} changed ${tests.join(" ")}\n${ranked.join(" ")}`;
    tally.hope(`among the first three: ${basename(clone)} (${count} test files)`, among(3), detail);
    tally.hope("among the first three, in all", among(3), detail);
    tally.hope("the first, in all", among(1), detail);
  }
}
tally.print();

/** The latest commits that change source and a test file that was already there, newest first. */
function commitsOf(root: string) {
  const options = ["--no-merges", "--raw", "--no-renames", "--no-abbrev", "-2000"];
  const log = git(root, ["log", ...options, "--format=%x00%H"]).toString();
  return log.split("\0").flatMap((record) => {
    const files = [...record.matchAll(/^:\d+ \d+ (\w+) (\w+) (\w)\t(.*)$/gm)].map(
      ([, before, after, status, path]) => ({
        before: before!,
        after: after!,
        status,
        path: path!,
      }),
    );
    const sources = files.filter(({ path }) => isSource(path) && !TEST.test(path));
    const tests = files.flatMap(({ path, status }) =>
      status === "M" && TEST.test(path) ? path : [],
    );
    const isUsable = sources.length > 0 && tests.length > 0 && files.length <= MAX_FILES;
    return isUsable ? { id: record.slice(0, 40), sources, tests } : [];
  });
}
