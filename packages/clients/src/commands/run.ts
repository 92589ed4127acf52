// The flow that every app's `install` and `uninstall` share: plan, show, ask, apply, report.
import { jsonForTerminal } from "@x/store/terminal";
import { plural } from "@x/store/text";
import { applyChanges, type FileChange, planChanges, type Request } from "../install/changes.ts";
import { CLIENT_IDS, type ClientId } from "../install/clients.ts";
import { type Launch, makeCopies } from "../install/launch.ts";
import { isDetected, type Scope } from "../install/locations.ts";
import type { Context } from "./context.ts";
import { formatChanges } from "./report.ts";
import { filesOf } from "./selection.ts";

export interface Job {
  request: Request;
  /** Missing for an uninstall. */
  launch?: Launch;
  /** Empty to install for the detected clients, or to uninstall from all. */
  clients: ClientId[];
  scope: Scope;
  /** The user has agreed by a flag. */
  agreed: boolean;
  dryRun: boolean;
  json: boolean;
}

export interface Outcome {
  exitCode: number;
  /** The request was carried out, or there was nothing left to do. */
  applied: boolean;
}

export async function runJob(job: Job, context: Context): Promise<Outcome> {
  const { machine } = context;
  const installing = job.request.action === "install";
  const everyone = CLIENT_IDS.filter((client) => !installing || isDetected(client, machine));
  const clients = job.clients.length > 0 ? job.clients : everyone;
  const files = filesOf(clients, job.scope, job.request.hooks !== undefined, machine);
  if (files.length === 0) {
    const advice = `No client was found for the ${job.scope} scope. Name one with --client: ${CLIENT_IDS.join(", ")}.`;
    return { ...report(job, [], false, advice, context), exitCode: 1 };
  }

  let { request } = job;
  let plan = planChanges(files, request, machine);
  if (job.dryRun) return report(job, plan, false, "This was a dry run: nothing changed.", context);
  const hasWork = () => plan.some(({ changed }) => changed) || Boolean(job.launch?.copies.length);

  if (!job.agreed && context.confirm && (hasWork() || hasConflict(plan))) {
    context.tell(formatChanges(plan.filter(isNews), job.launch?.copies ?? [], "planned"));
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
      return { exitCode: 1, applied: false };
    }
  } else if (!job.agreed && hasWork()) {
    return report(job, plan, false, "Nothing changed. Add --yes to make these changes.", context);
  }

  if (!hasWork()) {
    const settled = installing ? "Already installed: nothing changed." : "Nothing to remove.";
    return report(job, plan, true, plan.some(isFailure) ? "Nothing changed." : settled, context);
  }
  if (job.launch) makeCopies(job.launch);
  const changes = await applyChanges(files, request, machine);
  return report(job, changes, true, nextSteps(job, changes), context);
}

function report(
  job: Job,
  all: FileChange[],
  applied: boolean,
  closing: string,
  context: Context,
): Outcome {
  const changes = all.filter(isNews);
  const copies = changes.length > 0 ? (job.launch?.copies ?? []) : [];
  if (job.json) {
    const copied = copies.map(({ from, to }) => ({ from, to }));
    context.print(jsonForTerminal({ applied, copies: copied, changes }));
  } else if (changes.length > 0) {
    context.print(formatChanges(changes, copies, applied ? "done" : "planned"));
  }
  context.tell(closing);
  return { exitCode: changes.some(isFailure) ? 1 : 0, applied };
}

function nextSteps({ request, scope }: Job, changes: FileChange[]): string {
  const changed = changes.filter((change) => change.changed);
  const failed = changes.filter(isFailure).length;
  const lines = [
    `Changed ${plural(changed.length, "file")}.${changed.length > 0 ? " Restart the clients that are running." : ""}`,
  ];
  if (failed > 0)
    lines.push(`${plural(failed, "file needs", "files need")} your attention: see above.`);
  if (request.action === "uninstall" || changed.length === 0) return lines.join("\n");
  if (
    changed.some(
      ({ client, steps }) => client === "codex" && steps.some(({ name }) => name === "hooks"),
    )
  ) {
    lines.push("Codex runs new or changed hooks only after you trust them with /hooks.");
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
  return change.problem !== undefined || hasConflict([change]);
}

function hasConflict(changes: FileChange[]): boolean {
  return changes.some(({ steps }) => steps.some(({ action }) => action === "conflict"));
}
