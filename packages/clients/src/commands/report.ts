import { colors } from "@x/store/terminal";
import { terminalSafe } from "@x/store/text";
import type { FileChange } from "../install/changes.ts";
import { CLIENTS } from "../install/clients.ts";
import type { Copy } from "../install/launch.ts";
import { showCommand } from "../install/server-entries.ts";
import type { Step } from "../install/steps.ts";
import type { Registration } from "../install/survey.ts";

const WORDING: Record<Step["action"], { planned: string; done: string }> = {
  add: { planned: "add", done: "added" },
  update: { planned: "update", done: "updated" },
  unchanged: { planned: "unchanged", done: "unchanged" },
  conflict: { planned: "skip", done: "skipped" },
  replace: { planned: "replace", done: "replaced" },
  remove: { planned: "remove", done: "removed" },
  restore: { planned: "remove", done: "removed" },
};

export function formatChanges(
  changes: FileChange[],
  copies: Copy[],
  tense: "planned" | "done",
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
  return lines.join("\n");
}

function describeStep({ name, action, command, other }: Step, tense: "planned" | "done"): string[] {
  const verb = WORDING[action][tense];
  if (action === "conflict") {
    const advice = "--force replaces it, and uninstall brings it back";
    return [row(verb, `${name}: another program has this name (${other})`), row("", advice)].map(
      colors.yellow,
    );
  }
  const lines = [row(verb, `${name.padEnd(9)} ${command}`)];
  if (action === "replace")
    lines.push(row("", `in place of ${other}, which uninstall brings back`));
  if (action === "restore") lines.push(row("", `which brings back ${other}`));
  return action === "unchanged" ? lines.map(colors.dim) : lines;
}

/** What is registered where, for people. */
export function formatRegistrations(registrations: Registration[]): string {
  const lines: string[] = [];
  const inUse = registrations.filter(
    ({ servers, hooks, problems }) => servers.length > 0 || hooks || problems.length > 0,
  );
  const isShown = (label: string) => inUse.some((registration) => registration.label === label);
  for (const { label, scope, file, servers, hooks, problems } of inUse) {
    lines.push(heading(scope === "project" ? `${label} (project)` : label, file));
    for (const server of servers) {
      lines.push(
        row(server.name, `${server.ours ? "" : "another program: "}${showCommand(server)}`),
      );
    }
    if (hooks) lines.push(row("hooks", hooks.command));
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
