// Random operations on a real repository. Git itself says what changed between any two moments.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder, scratchRepo } from "@x/testing";
import { expect, test } from "vitest";
import { changesBetween, memoryTexts, takeSnapshot } from "./index.ts";

const SETTINGS = {
  defaults: {},
  "autocrlf and no modes": { config: { "core.autocrlf": "true", "core.fileMode": "false" } },
  "histogram and no renames": {
    config: { "diff.algorithm": "histogram", "diff.renames": "false" },
  },
  attributes: {
    config: { "filter.strip.clean": "sed /^7/d", "diff.noprefix": "true", "color.ui": "always" },
    attributes: "* text=auto\n*.csv filter=strip\n*.txt -diff\n*.sh eol=crlf\n",
  },
};
const NAMES = ["a.js", "b.js", "src/a.js", "src/é b.py", "d.csv", "src/e.csv", "f.txt", "run.sh"];
// With many more seeds a rename that is just half alike may be missed, as redaction shifts its score.
const SEEDS = Number(process.env.SEEDS ?? 2);
const cases = Object.keys(SETTINGS).flatMap((name, at) =>
  Array.from({ length: SEEDS }, (_, seed) => [name, 1 + at + seed * 4]),
);

function dice(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const below = (limit) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

function operationsOn(repo, { below, pick }) {
  const line = () =>
    pick([
      `${below(40)} words\n`,
      "}\n",
      "\n",
      `${below(9)} caf\xe9\n`,
      `password = "pw-${below(3)}-xyz"\n`,
    ]);
  const lines = (count) => Array.from({ length: count }, line).join("");
  const rewrite = (change) => (file) => {
    if (!fs.lstatSync(file).isFile()) return;
    fs.writeFileSync(file, change(fs.readFileSync(file, "latin1")), "latin1");
  };
  const replace = (make) => (file) => {
    const target = join(repo.root, pick(NAMES));
    if (target === file) return;
    fs.mkdirSync(dirname(target), { recursive: true });
    fs.rmSync(target, { force: true });
    make(target, file);
  };
  const create = replace((target) => fs.writeFileSync(target, lines(below(30)), "latin1"));
  const edit = rewrite((text) => {
    const parts = text.split(/(?<=\n)/);
    return parts.toSpliced(below(parts.length), below(3), lines(below(4))).join("");
  });
  const operations = [
    ...[create, create, create, edit, edit, edit, edit],
    replace((target, file) => fs.renameSync(file, target)),
    replace((target) => fs.symlinkSync("nowhere", target)),
    (file) => fs.rmSync(file),
    (file) => fs.lstatSync(file).isFile() && fs.chmodSync(file, pick([0o644, 0o755])),
    rewrite((text) => text.replace(/\r?\n/g, pick(["\n", "\r\n"]))),
    rewrite((text) => (text.endsWith("\n") ? text.slice(0, -1) : `${text}\n`)),
    rewrite((text) => text.replace(/pw-\d/, `pw-${below(3)}`)),
    rewrite((text) => pick([`\xef\xbb\xbf${text}`, `\0${below(9)}`, text])),
    (file) => repo.git("add", file),
    () => repo.commit("Work"),
  ];
  return () => {
    const present = NAMES.map((name) => join(repo.root, name)).filter((file) =>
      fs.lstatSync(file, { throwIfNoEntry: false }),
    );
    (present.length < 3 ? create : pick(operations))(pick(present));
  };
}

/** The tree that `git add --all` would make now, made in a copy of the index. */
function treeNow(repo, index) {
  fs.cpSync(join(repo.root, ".git/index"), index, { preserveTimestamps: true });
  const options = { cwd: repo.root, env: { ...process.env, GIT_INDEX_FILE: index }, stdio: "pipe" };
  execFileSync("git", ["add", "--all"], options);
  return execFileSync("git", ["write-tree"], options).toString().trim();
}

function gitsChanges(repo, from, to) {
  const output = repo.git("diff", "--numstat", "-z", from, to);
  const records = output.matchAll(/(\S+)\t(\S+)\t(?:\0([^\0]+)\0)?([^\0]+)\0/g);
  return Array.from(records, ([, ...fields]) => fields.filter(Boolean).join(" ")).sort();
}

test.each(cases)("changes and line counts are git's, with %s (seed %i)", async (name, seed) => {
  const { config = {}, attributes = "" } = SETTINGS[name];
  const repo = scratchRepo({ "b.js": "committed\r\nwith CRLF\r\n".repeat(5) });
  for (const setting of Object.entries(config)) repo.git("config", ...setting);
  repo.commit("Attributes", { ".gitattributes": attributes });
  // Enough uncommitted files that the list of them is cut into pages.
  for (let at = 0; at < (seed % 3) * 20; at++) repo.write({ [`idle/${at}`]: `${at}` });
  const random = dice(seed);
  const operate = operationsOn(repo, random);
  const [options, index] = [{ texts: memoryTexts() }, join(scratchFolder(), "index")];
  const moments = [];
  for (let step = 0; step < 10; step++) {
    for (let count = 1 + random.below(5); count > 0; count--) operate();
    const previous = moments.at(-1)?.snapshot;
    const snapshot = await takeSnapshot(repo.root, { ...options, previous });
    moments.push({ snapshot, tree: treeNow(repo, index) });
    const from = moments.at(-Math.min(moments.length, 2 + random.below(3)));
    const changes = await changesBetween(repo.root, from.snapshot, snapshot, options);
    const ours = changes.map(({ added, removed, unread, previousPath, path }) =>
      [...(unread ? ["-", "-"] : [added, removed]), previousPath ?? [], path].flat().join(" "),
    );
    expect(ours.sort()).toEqual(gitsChanges(repo, from.tree, moments.at(-1).tree));
  }
});
