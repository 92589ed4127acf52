import { markdownText, oneLine, plural, terminalSafe } from "@x/text";
import { isOpenFlag, type Run } from "../evidence.ts";
import { commandText, FLAG_TITLES, flagFacts, VERDICT_MEANINGS } from "../render/evidence.ts";
import { diffSize } from "../touches.ts";
import { type PullRequestSummary, pullRequestSummary, type TaskSummary } from "./summary.ts";
import type { PullRequest } from "./types.ts";

const FILES_OF_A_TASK = 8;
/** GitHub takes 65,536 characters as a description. */
const FILES_LISTED = 300;
const OUTCOMES = { passed: "Passed", failed: "Failed", unknown: "No result read" };

/** A description for a pull request. Pass its map through `forExport` first. */
export function pullRequestMarkdown(request: PullRequest): string {
  const summary = pullRequestSummary(request);
  const { base, totals, tasks, unowned, decisions } = summary;
  const against = base ? `against ${base.slice(0, 8)}` : "since the start";
  if (totals.files + tasks.length === 0) return `Nothing has changed ${against}.`;
  const changes = request.files.map((file) => {
    const name = file.previousPath
      ? `${code(file.previousPath)} → ${code(file.path)}`
      : code(file.path);
    const action = { create: "new, ", delete: "deleted, ", modify: "", rename: "" }[file.action];
    return `- ${name}: ${action}${diffSize(file)}`;
  });
  const unownedLines = unowned.map(
    ({ path, partly, untracked }) =>
      `- ${code(path)}${partly ? ", in part" : untracked ? ", untracked" : ""}`,
  );
  const sections: [title: string, lines: string[]][] = [
    ["What to look at", thingsToLookAt(summary)],
    ["Tasks", tasks.flatMap(taskLines)],
    [
      "Decisions",
      decisions.map(({ label, notes }) => `- **${text(label)}**${notes ? `: ${text(notes)}` : ""}`),
    ],
    ["Changes that no task owns", fileList(unownedLines)],
    ["Net changes", fileList(changes)],
  ];
  return [
    `${plural(tasks.length, "task")}. ${plural(totals.files, "file")} changed, +${totals.added} -${totals.removed}, ${against}.`,
    ...sections
      .filter(([, lines]) => lines.length > 0)
      .map(([title, lines]) => `## ${title}\n\n${lines.join("\n")}`),
  ].join("\n\n");
}

function fileList(lines: string[]): string[] {
  const more = lines.length - FILES_LISTED;
  return more > 0 ? [...lines.slice(0, FILES_LISTED), `- and ${plural(more, "more file")}`] : lines;
}

function thingsToLookAt({ tasks, checks, unowned }: PullRequestSummary): string[] {
  const numbered = tasks.map((task, at) => ({ ...task, name: `task ${at + 1}` }));
  const { failing = [], lastPass } = checks ?? {};
  const hasPassedSince = (time: string): boolean =>
    lastPass !== undefined && lastPass.timestamp > time;
  const stillFails = ({ verdict, runs }: TaskSummary): boolean =>
    verdict === "failing" &&
    runs.some((run) => run.outcome === "failed" && failing.some((f) => f.command === run.command));
  // A later task's tests ran on this one's changes too. Its own are in its verdict.
  const isVouchedFor = (task: TaskSummary): boolean =>
    hasPassedSince(task.changedAt) &&
    !task.runs.some(({ timestamp }) => timestamp === lastPass?.timestamp) &&
    !stillFails(task);
  const unvouched = numbered.filter((task) => !isVouchedFor(task));
  const lines = [
    // Whether another session's pass took in the same tests is not known here.
    ...failing.map(
      (run) =>
        `**${hasPassedSince(run.timestamp) ? "Failed when last run" : "Still failing"}**: ${commandText(run, code)}`,
    ),
    ...numbered.flatMap(({ flags, name }) =>
      flags.filter(isOpenFlag).map((flag) => {
        const place = flag.path
          ? ` in ${code(flag.line ? `${flag.path}:${flag.line}` : flag.path)}`
          : "";
        return `**${FLAG_TITLES[flag.kind]}**${place} (${name}): ${[flag.detail, ...flagFacts(flag)].map(text).join(" ")}`;
      }),
    ),
    ...(["failing", "stale", "unchecked"] as const).flatMap((verdict) => {
      const numbers = unvouched.filter((task) => task.verdict === verdict).map(({ name }) => name);
      return numbers.length > 0 ? `${VERDICT_MEANINGS[verdict]}: ${numbers.join(", ")}` : [];
    }),
    ...(checks?.likelyTests?.length
      ? [`Likely tests that have not run since: ${checks.likelyTests.map(code).join(", ")}`]
      : []),
    ...(unowned.length > 0
      ? [`${plural(unowned.length, "file has", "files have")} changes that no task owns`]
      : []),
  ];
  if (lines.length > 0) return lines.map((line) => `- ${line}`);
  if (!lastPass) return ["Nothing is flagged. No passing test run was recorded."];
  // A task with no verdict may have changed code that no hook saw.
  return unvouched.every(({ verdict }) => verdict === "checked")
    ? ["Nothing is flagged, and tests passed after the last change."]
    : ["Nothing is flagged."];
}

function taskLines({ label, verdict, files, runs, commits }: TaskSummary, at: number): string[] {
  const marker = `${at + 1}. `;
  const names = files.slice(0, FILES_OF_A_TASK).map(({ path, added, removed, unsure }) => {
    // A binary or secret file, or one of another repository, has no counts.
    const facts = [added + removed > 0 && `+${added} -${removed}`, unsure && "author unsure"];
    const remark = facts.filter(Boolean).join(", ");
    return remark ? `${code(path)} (${remark})` : code(path);
  });
  if (files.length > names.length) names.push(`and ${files.length - names.length} more`);
  const details = [
    names.length > 0 && `Changed ${names.join(", ")}`,
    ...lastOfEach(runs).map((run) => `${OUTCOMES[run.outcome]}: ${commandText(run, code)}`),
    commits.length > 0 && `In ${commits.map(({ hash }) => hash.slice(0, 8)).join(", ")}`,
  ];
  return [
    `${marker}**${text(label)}**${verdict ? `: ${verdict}` : ""}`,
    ...details.filter(Boolean).map((line) => `${" ".repeat(marker.length)}- ${line}`),
  ];
}

/** The last run of each check. Scripts only looked at things. */
function lastOfEach(runs: Run[]): Run[] {
  return [
    ...new Map(
      runs.filter(({ kind }) => kind !== "script").map((run) => [run.command, run]),
    ).values(),
  ];
}

/** On GitHub, a bare `@name` would notify somebody. */
function text(value: string): string {
  return markdownText(terminalSafe(value)).replace(/(?<!\w)@(?=\w)/g, "@\u2060");
}

function code(value: string): string {
  const line = oneLine(terminalSafe(value));
  const longest = Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length));
  const [fence, pad] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return `${fence}${pad}${line}${pad}${fence}`;
}
