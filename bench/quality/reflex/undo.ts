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

/** Lines that do nothing by themselves. */
const IDLE_LINE =
  /^\s*(?:[\])};,]*|end|fi|"[\w./-]+"|(?:import|from|use|mod|require|#include) .*)\s*$/;
const indentOf = (line = "") => /^\s*/.exec(line)![0];

/**
 * `text` with each hunk of the commit that still stands put back, and whether that is all of the
 * commit's code in this file. Undefined if no code stands. Blame cannot place a mere deletion.
 */
export function undone(
  repo: string,
  commit: string,
  blame: Blame,
  text: string,
): { after: string; isWhole: boolean } | undefined {
  const today = blame.get(commit);
  const pathThen = [...(today?.keys() ?? [])][0]?.replace(/:\d+$/, "");
  const file = git(repo, ["show", "-U0", "-w", "--full-index", "--format=", commit])
    .toString()
    .split(/^diff --git /m)
    .map((section) => parseFile(section, -1))
    .find(({ path }) => path === pathThen);
  if (!today || !file || /^0*$/.test(file.before)) return undefined;
  const texts = readObjects(repo, [file.before, file.after]);
  const lines = text.split("\n");
  const isCodeStanding: boolean[] = [];
  const splices = file.hunks.flatMap(({ from, to, newFrom, newTo }) => {
    const old = texts.get(file.before)!.split("\n").slice(from, to);
    const fix = texts.get(file.after)!.split("\n").slice(newFrom, newTo);
    const start = today.get(`${file.path}:${newFrom}`) ?? Number.NaN;
    const stands =
      fix.length > 0 &&
      fix.every((_, at) => today.get(`${file.path}:${newFrom + at}`) === start + at);
    if (hasCode([...old, ...fix].filter((line) => !IDLE_LINE.test(line)).join("\n")))
      isCodeStanding.push(stands);
    const first = Math.max(
      0,
      fix.findIndex((line) => line.trim() !== ""),
    );
    const moved = old.map((line) =>
      line.replace(indentOf(fix[first]), indentOf(lines[start + first])),
    );
    return stands ? [{ start, count: fix.length, moved }] : [];
  });
  if (!isCodeStanding.includes(true)) return undefined;
  for (const { start, count, moved } of splices.sort((a, b) => b.start - a.start))
    lines.splice(start, count, ...moved);
  return { after: lines.join("\n"), isWhole: !isCodeStanding.includes(false) };
}
