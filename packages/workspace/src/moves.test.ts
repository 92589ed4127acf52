import { spawnSync } from "node:child_process";
import { scratchRepo } from "@x/testing";
import { expect, test } from "vitest";
import { describeSteps, gitMovesBetween, memoryTexts, takeSnapshot } from "./index.ts";

/** `main` has changed a, and `up` has changed b and c. `clash` has changed a and c. */
const BRANCHES = `
  git switch -qc up; echo up > b; echo up > c; git commit -qam up
  git switch -qc clash main; echo clash > a; echo clash > c; git commit -qam clash
  git switch -q main; echo main > a; git commit -qam main`;

/** For each script, one after the other: the paths that git moved, then each piece of work. */
async function account(...scripts) {
  const { root } = scratchRepo({ a: "0\n", b: "0\n", c: "0\n", d: "0\n" });
  const run = (script) => spawnSync("sh", ["-c", script], { cwd: root });
  run(BRANCHES);
  const options = { texts: memoryTexts() };
  let previous = await takeSnapshot(root, options);
  const told = [];
  for (const script of scripts) {
    run(script);
    const now = await takeSnapshot(root, { ...options, previous });
    const { paths, work } = await gitMovesBetween(root, previous, now, options);
    const firstLine = (side) => side?.text.split("\n")[0].slice(0, 7) ?? "";
    const edits = (await describeSteps(root, work, options)).map(
      ({ path, before, after }) => `${path}:${firstLine(before)}>${firstLine(after)}`,
    );
    told.push(`git(${[...paths].sort().join("")}) ${edits.join(" ")}`.trim());
    previous = now;
  }
  return told;
}

const CASES = {
  "a commit, amended or not": [
    ["echo 1 > d; git commit -qam 1", "git() d:0>1"],
    ["echo 2 > d; git commit -qa --amend -m 2", "git() d:1>2"],
  ],
  "a switch, with edits on both sides of it": [
    ["echo 1 > b; git commit -qam 1; git switch -q up; echo 2 > b", "git(abc) b:0>1 b:up>2"],
  ],
  "a new branch, and a switch there and back": [
    ["echo 1 > d; git switch -qc new; git switch -q up; git switch -q new", "git() d:0>1"],
  ],
  "a merge": [["git merge -q --no-edit up; echo 1 > d", "git(bc) d:0>1"]],
  "a pull": [["git pull -q --no-rebase --no-edit . up", "git(bc)"]],
  "a rebase": [["echo 1 > d; git commit -qam 1; git rebase -q up", "git(bc) d:0>1"]],
  "a squashed merge": [
    ["git merge -q --squash up", "git(bc)"],
    ["git commit -qm squashed", "git()"],
  ],
  "a merge that stops on a conflict": [
    ["git merge clash", "git(ac)"],
    ["echo both > a", "git() a:<<<<<<<>both"],
    ["git commit -qam merged", "git()"],
  ],
  "a merge that is given up": [
    ["git merge clash", "git(ac)"],
    ["git merge --abort", "git(ac)"],
  ],
  "a rebase that stops on a conflict": [
    ["git rebase clash", "git(ac)"],
    ["echo both > a; git add a; GIT_EDITOR=true git rebase --continue", "git() a:<<<<<<<>both"],
  ],
  "a hard reset": [
    ["echo 1 > d", "git() d:0>1"],
    ["git reset -q --hard", "git(d)"],
    ["git reset -q --hard up", "git(abc)"],
  ],
  "a soft or mixed reset": [
    ["git reset -q --soft up", "git()"],
    ["echo 1 > d; git reset -q clash", "git() d:0>1"],
  ],
  "a stash and its pop": [
    ["echo 1 > d; echo 1 > e; git stash -qu", "git(de) d:0>1 e:>1"],
    ["git stash pop -q; echo 2 > d", "git(de) d:1>2"],
  ],
  "a stash of one path, applied and dropped": [
    ["echo 1 > d; echo 1 > c", "git() c:0>1 d:0>1"],
    ["git stash push -q d", "git(d)"],
    ["git stash apply -q", "git(d)"],
    ["git stash drop -q; echo 2 > d", "git() d:1>2"],
  ],
  "a stash that is popped at once": [["echo 1 > d; git stash -q; git stash pop -q", "git() d:0>1"]],
  "a stash around a switch": [
    ["echo 1 > b; git stash -q; git switch -q up", "git(abc) b:0>1"],
    ["git switch -q main; git stash pop -q", "git(abc)"],
  ],
  "a stash in another worktree": [
    ["git worktree add -q --detach .git/other; cd .git/other; echo 1 > d; git stash -q", "git()"],
  ],
  "no reflog": [
    ["git config core.logAllRefUpdates false; rm -r .git/logs", "git()"],
    ["echo 1 > d; git commit -qam 1", "git() d:0>1"],
    ["git switch -q up", "git(abcd)"],
  ],
};

test.each(Object.entries(CASES))("tells git's changes from work: %s", async (_, steps) => {
  expect(await account(...steps.map(([script]) => script))).toEqual(steps.map(([, told]) => told));
});
