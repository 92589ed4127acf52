import { settingsPath } from "@x/store/settings";
import { terminalSafe } from "@x/text";
import { colors } from "@x/text/terminal";
import { CLIENTS } from "../clients/index.ts";
import type { FileChange } from "../install/changes.ts";
import type { HookEntry } from "../install/hook-survey.ts";
import type { Copy } from "../install/launch.ts";
import { showCommand } from "../install/server-entries.ts";
import type { Step } from "../install/steps.ts";
import type { Registration } from "../install/survey.ts";
import type { PlannedSetting } from "./settings.ts";

const WORDING: Record<Step["action"], { planned: string; done: string }> = {
  add: { planned: "add", done: "added" },
  update: { planned: "update", done: "updated" },
  unchanged: { planned: "unchanged", done: "unchanged" },
  conflict: { planned: "skip", done: "skipped" },
  blocked: { planned: "skip", done: "skipped" },
  keep: { planned: "keep", done: "kept" },
  replace: { planned: "replace", done: "replaced" },
  remove: { planned: "remove", done: "removed" },
  restore: { planned: "remove", done: "removed" },
};

export function formatChanges(
  changes: FileChange[],
  copies: Copy[],
  tense: "planned" | "done",
  settings: PlannedSetting[] = [],
): string {
  const copied = tense === "done" ? "Copied" : "Copy";
  const lines = copies.map(({ from, to }) =>
    terminalSafe(`${copied} ${from}, which may not last, to ${to}`),
  );
  for (const { client, file, steps, warnings, backup, problem } of changes) {
    lines.push(heading(CLIENTS[client].label, file));
    for (const step of steps) lines.push(...describeStep(step, tense));
    for (const warning of warnings) lines.push(colors.yellow(row("warning", warning)));
    if (backup) lines.push(row("backup", backup));
    if (problem) lines.push(colors.red(row("untouched", problem)));
  }
  if (settings.length > 0) lines.push(heading("Settings", settingsPath()));
  for (const { key, value, client, project, about } of settings) {
    const scope = [client && `for ${client}`, project && `in ${project.name}`];
    const words = [key, value === true ? "on" : value, ...scope].filter(Boolean).join(" ");
    lines.push(
      row(value ? "set" : "unset", words),
      ...about.split("\n").map((line) => row("", line)),
    );
  }
  return lines.join("\n");
}

function describeStep(step: Step, tense: "planned" | "done"): string[] {
  const { name, action, command = "", other, reason } = step;
  const verb = WORDING[action][tense];
  if (action === "conflict") {
    const advice = "--force replaces it, and uninstall brings it back";
    return [row(verb, `${name}: another program has this name (${other})`), row("", advice)].map(
      colors.yellow,
    );
  }
  if (reason) return [colors.yellow(row(verb, `${name}: ${reason}`))];
  const lines = [row(verb, `${name.padEnd(9)} ${command}`.trimEnd())];
  if (action === "replace")
    lines.push(row("", `in place of ${other}, which uninstall brings back`));
  if (action === "restore") lines.push(row("", `which brings back ${other}`));
  return action === "unchanged" ? lines.map(colors.dim) : lines;
}

/** What is registered where, for people. */
export function formatRegistrations(registrations: Registration[]): string {
  const lines: string[] = [];
  const inUse = registrations.filter(
    ({ servers, hooks, skill, problems }) =>
      servers.length > 0 || hooks || skill || problems.length > 0,
  );
  const isShown = (label: string) => inUse.some((registration) => registration.label === label);
  for (const { label, scope, file, servers, hooks, skill, problems, notes } of inUse) {
    lines.push(heading(scope === "project" ? `${label} (project)` : label, file));
    for (const server of servers) {
      lines.push(
        row(server.name, `${server.ours ? "" : "another program: "}${showCommand(server)}`),
      );
    }
    if (hooks) lines.push(...describeHooks(hooks));
    if (skill) lines.push(row("skill", "the procedures"));
    for (const note of notes) lines.push(colors.yellow(row("note", note)));
    for (const problem of problems) lines.push(colors.red(row("problem", problem)));
  }
  const absent = new Set<string>();
  const listed = new Set<string>();
  for (const { label, file, detected } of registrations.filter(({ label }) => !isShown(label))) {
    if (!detected) absent.add(label);
    else if (!listed.has(label)) lines.push(heading(label, file), "  not installed");
    listed.add(label);
  }
  if (absent.size > 0) lines.push(colors.dim(`Not found: ${[...absent].join(", ")}`));
  return lines.join("\n");
}

function describeHooks({ command, usesServer, block, lastFired }: HookEntry): string[] {
  const facts = [
    usesServer && "tool events go to the server",
    block && "denying fixed bugs",
    lastFired && `last fired ${new Date(lastFired).toLocaleString("sv").slice(0, -3)}`,
  ].filter(Boolean);
  const first = row("hooks", command ?? "our scripts");
  return facts.length > 0 ? [first, row("", facts.join("; "))] : [first];
}

function heading(label: string, file: string): string {
  return `${colors.bold(label)}  ${terminalSafe(file)}`;
}

function row(label: string, text: string): string {
  return `  ${label.padEnd(9)} ${terminalSafe(text).replaceAll("\n", "\\n")}`;
}

/** A registration that is fit to print as JSON: an entry's variables may hold keys. */
export function withoutEnv(registration: Registration): object {
  return { ...registration, servers: registration.servers.map(({ env, ...entry }) => entry) };
}
