// The flow that every app's `install` and `uninstall` share: plan, show, ask, apply, report.
import { changeSettings } from "@x/store/settings";
import { plural } from "@x/text";
import { jsonForTerminal } from "@x/text/terminal";
import { CLIENT_IDS, CLIENTS, type ClientId } from "../clients/index.ts";
import { applyChanges, type FileChange, planChanges } from "../install/changes.ts";
import { type Launch, makeCopies } from "../install/launch.ts";
import { type ConfigFile, isDetected, type Scope } from "../install/locations.ts";
import type { Request } from "../install/request.ts";
import { LEAN_SERVER } from "../shipped.ts";
import type { Context } from "./context.ts";
import { formatChanges } from "./report.ts";
import { filesOf } from "./selection.ts";
import type { PlannedSetting } from "./settings.ts";

export interface Job {
  request: Request;
  /** Missing for an uninstall. */
  launch?: Launch;
  /** What is to change in the settings, given the clients whose hooks the request is about. */
  planSettings?(hooked: ClientId[]): PlannedSetting[];
  /** Empty to install for the detected clients, or to uninstall from all. */
  clients: ClientId[];
  scope: Scope;
  /** The user has agreed by a flag. */
  agreed: boolean;
  dryRun: boolean;
  json: boolean;
}

/** Returns the exit code. */
export async function runJob(job: Job, context: Context): Promise<number> {
  const { machine } = context;
  const installing = job.request.action === "install";
  const everyone = CLIENT_IDS.filter((client) => !installing || isDetected(client, machine));
  const clients = job.clients.length > 0 ? job.clients : everyone;
  const { suite } = job.request;
  const wanted: ConfigFile["holds"] = ["servers"];
  if (suite?.hooks) wanted.push("hooks");
  if (suite && suite.lean !== "leave") wanted.push("skill");
  const files = filesOf(clients, job.scope, wanted, machine);
  if (files.length === 0) {
    const advice = `No coding client${job.scope === "project" ? " with project settings" : ""} was found on this machine. Name one with --client: ${CLIENT_IDS.join(", ")}.`;
    report(job, [], [], false, advice, context);
    return 1;
  }

  let { request } = job;
  let plan = planChanges(files, request, machine);
  const hooked = plan.filter(({ steps }) => steps.some(({ name }) => name === "hooks"));
  const settings = job.planSettings?.([...new Set(hooked.map(({ client }) => client))]) ?? [];
  const conclude = (changes: FileChange[], applied: boolean, closing: string): number =>
    report(job, changes, settings, applied, closing, context);
  if (job.dryRun) return conclude(plan, false, "This was a dry run: nothing changed.");
  const hasWork = () =>
    plan.some(({ changed }) => changed) || settings.length > 0 || !!job.launch?.copies.length;

  if (!job.agreed && context.confirm && (hasWork() || hasConflict(plan))) {
    context.tell(formatChanges(plan.filter(isNews), job.launch?.copies ?? [], "planned", settings));
    const replace =
      hasConflict(plan) &&
      (await context.confirm(
        "Replace the other programs' entries? Uninstalling brings them back.",
        false,
      ));
    if (replace) {
      request = { ...request, force: true };
      plan = planChanges(files, request, machine);
    }
    if (
      replace === undefined ||
      (hasWork() && !(await context.confirm("Make these changes?", true)))
    ) {
      context.tell("Nothing changed.");
      return 1;
    }
  } else if (!job.agreed && hasWork()) {
    return conclude(plan, false, "Nothing changed. Add --yes to make these changes.");
  }

  if (!hasWork()) {
    const settled = installing ? "Already installed: nothing changed." : "Nothing to remove.";
    return conclude(plan, true, plan.some(isFailure) ? "Nothing changed." : settled);
  }
  if (job.launch) makeCopies(job.launch);
  // First, as an entry may be about to go because the settings take over what it said.
  if (settings.length > 0) changeSettings(...settings);
  const changes = await applyChanges(files, request, machine);
  return conclude(changes, true, nextSteps(job, changes));
}

function report(
  job: Job,
  all: FileChange[],
  settings: PlannedSetting[],
  applied: boolean,
  closing: string,
  context: Context,
): number {
  const changes = all.filter(isNews);
  const copies = changes.length > 0 ? (job.launch?.copies ?? []) : [];
  if (job.json) {
    const copied = copies.map(({ from, to }) => ({ from, to }));
    context.print(
      jsonForTerminal({
        applied,
        copies: copied,
        changes,
        settings: settings.map(({ project, ...rest }) => ({ ...rest, project: project?.name })),
      }),
    );
  } else if (changes.length > 0) {
    context.print(formatChanges(changes, copies, applied ? "done" : "planned", settings));
  }
  context.tell(closing);
  return changes.some(isFailure) ? 1 : 0;
}

function nextSteps({ request, scope }: Job, changes: FileChange[]): string {
  const changed = changes.filter((change) => change.changed);
  const failed = changes.filter(isFailure).length;
  const restart = `Changed ${plural(changed.length, "file")}. Restart the clients that are running.`;
  const lines = [changed.length > 0 ? restart : "Changed no client's file."];
  if (failed > 0)
    lines.push(`${plural(failed, "file needs", "files need")} your attention: see above.`);
  if (request.action === "uninstall" || changed.length === 0) return lines.join("\n");
  const steps = changed.flatMap(({ client, steps }) => steps.map((step) => ({ client, ...step })));
  if (request.suite?.lean === "add" && steps.some(({ action }) => action === "remove")) {
    lines.push(
      `You are now on the lean default: one server, ${LEAN_SERVER}, in place of four. --tools all brings them back.`,
    );
  }
  for (const { client, name, action } of steps) {
    const setup = CLIENTS[client].hooks?.setup;
    const advice = setup && "trust" in setup && setup.trust?.advice;
    if (advice && name === "hooks" && action !== "unchanged") lines.push(advice);
  }
  if (steps.some(({ name, action }) => name === "hooks" && action === "add")) {
    lines.push("Then work as usual. To review the agent's work, in your project: hindbrain open");
  }
  if (scope === "project") {
    lines.push(
      "These files hold paths of this machine. Codex and Gemini CLI read them only in a trusted folder.",
    );
  }
  return lines.join("\n");
}

function isNews({ steps, problem }: FileChange): boolean {
  return steps.length > 0 || problem !== undefined;
}

function isFailure(change: FileChange): boolean {
  const isBlocked = change.steps.some(({ action }) => action === "blocked");
  return change.problem !== undefined || isBlocked || hasConflict([change]);
}

function hasConflict(changes: FileChange[]): boolean {
  return changes.some(({ steps }) => steps.some(({ action }) => action === "conflict"));
}
