// Takes an old commit out of today's file, by plain git: blame says where its lines are now.
import { git, parseFile, readObjects } from "./history.ts";
import { hasCode } from "./rewrite.ts";

/** For each commit, by the path and line that it wrote: that line's number today, from 0. */
export type Blame = Map<string, Map<string, number>>;

export function blameOf(repo: string, head: string, path: string): Blame {
  const blame: Blame = new Map();
  const output = git(repo, ["blame", "-w", "--incremental", head, "--", path]).toString();
  const groups = output.matchAll(/^(\w{40}) (\d+) (\d+) (\d+)\n(?:.*\n)*?filename (.*)/gm);
  for (const [, commit, then, now, count, file] of groups) {
    const lines = blame.get(commit!) ?? new Map<string, number>();
    blame.set(commit!, lines);
    for (let at = 0; at < Number(count); at++)
      lines.set(`${file}:${Number(then) - 1 + at}`, Number(now) - 1 + at);
  }
  return blame;
}

/** `text` with each hunk of the commit that still stands whole put back; undefined if none does. */
export function undone(repo: string, commit: string, blame: Blame, text: string) {
  const patch = git(repo, ["show", "-U0", "-w", "--full-index", "--format=", commit]).toString();
  const lines = text.split("\n");
  const indentOf = (line = "") => /^\s*/.exec(line)![0];
  const splices = patch
    .split(/^diff --git /m)
    .map((section) => parseFile(section, -1))
    .flatMap(({ path, before, after, hunks }) =>
      hunks.flatMap(({ from, to, newFrom, newTo }) => {
        const today = (line: number) => blame.get(commit)?.get(`${path}:${line}`);
        const start = today(newFrom);
        if (start === undefined || /^0*$/.test(before)) return [];
        for (let at = newFrom; at < newTo; at++) if (today(at) !== start + at - newFrom) return [];
        const texts = readObjects(repo, [before, after]);
        const old = texts.get(before)!.split("\n").slice(from, to);
        const fix = texts.get(after)!.split("\n").slice(newFrom, newTo);
        const first = Math.max(
          0,
          fix.findIndex((line) => line.trim() !== ""),
        );
        const moved = old.map((line) =>
          line.replace(indentOf(fix[first]), indentOf(lines[start + first])),
        );
        return [{ start, count: fix.length, moved, isCode: hasCode([...old, ...fix].join("\n")) }];
      }),
    );
  if (!splices.some(({ isCode }) => isCode)) return undefined;
  for (const { start, count, moved } of splices.sort((a, b) => b.start - a.start))
    lines.splice(start, count, ...moved);
  return lines.join("\n");
}
