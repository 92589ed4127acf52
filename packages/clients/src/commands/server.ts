// `install` and `uninstall` of one server's own app.
import { InputError } from "@x/store/errors";
import { jsonForTerminal } from "@x/text/terminal";
import { CLIENT_IDS, type ClientId } from "../clients/index.ts";
import { editServers } from "../install/draft.ts";
import { makeCopies, planLaunch } from "../install/launch.ts";
import { parseConfig } from "../install/open-config.ts";
import type { Request } from "../install/request.ts";
import type { Server } from "../install/server-entries.ts";
import { survey } from "../install/survey.ts";
import { type Context, processContext } from "./context.ts";
import { formatChanges, formatRegistrations, withoutEnv } from "./report.ts";
import { type Job, runJob } from "./run.ts";
import { filesOf, namedClients, readScope } from "./selection.ts";

export interface ServerFlags {
  status?: boolean;
  all?: boolean;
  target?: string[];
  client?: string[];
  scope?: string;
  yes?: boolean;
  force?: boolean;
  dryRun?: boolean;
  print?: boolean;
  json?: boolean;
}

/** Returns the exit code. */
export async function installServer(
  server: Server,
  flags: ServerFlags,
  context: Context = processContext(),
): Promise<number> {
  const job = readFlags("install", server, flags, context);
  if (flags.status) return showStatus(job, context);
  if (!flags.print && !job.agreed && !job.dryRun && !context.confirm) {
    showStatus(job, context);
    const which = job.clients.length > 0 ? "the named clients" : "the detected clients";
    context.tell(`Nothing changed. Add --yes to install for ${which}.`);
    return 0;
  }
  const launch = planLaunch(`${server.name}-mcp`, server.script, context.machine);
  const request = {
    ...job.request,
    node: launch.node,
    servers: [{ ...server, script: launch.script }],
  };
  if (!flags.print) return runJob({ ...job, request, launch }, context);

  const snippet = formatSnippet(job.clients, request, context);
  // The snippet names the lasting copies, so they must be there.
  if (!job.dryRun && launch.copies.length > 0) {
    makeCopies(launch);
    context.tell(formatChanges([], launch.copies, "done"));
  }
  context.print(snippet);
  return 0;
}

/** Returns the exit code. */
export async function uninstallServer(
  server: Server,
  flags: ServerFlags,
  context: Context = processContext(),
): Promise<number> {
  return runJob(readFlags("uninstall", server, flags, context), context);
}

function readFlags(
  action: Request["action"],
  server: Server,
  flags: ServerFlags,
  { machine }: Context,
): Job {
  const scope = readScope(flags.scope);
  const clients = namedClients(flags, scope);
  if (flags.all && clients.length > 0) {
    throw new InputError("conflicting_flags", "Use --all or name clients, not both.");
  }
  if (flags.status && flags.print) {
    throw new InputError("conflicting_flags", "Use --status or --print, not both.");
  }
  return {
    request: {
      action,
      node: machine.node,
      servers: [server],
      force: flags.force ?? false,
    },
    clients,
    scope,
    agreed: Boolean(flags.yes || flags.all || flags.target?.length),
    dryRun: flags.dryRun ?? false,
    json: flags.json ?? false,
  };
}

function showStatus({ clients, scope, request, json }: Job, context: Context): number {
  const files = filesOf(
    clients.length > 0 ? clients : CLIENT_IDS,
    scope,
    ["servers"],
    context.machine,
  );
  const registrations = survey(files, request.servers, undefined, context.machine);
  context.print(
    json ? jsonForTerminal(registrations.map(withoutEnv)) : formatRegistrations(registrations),
  );
  return registrations.some(({ problems }) => problems.length > 0) ? 1 : 0;
}

/** A whole config file for the named client. Claude Desktop's form is the one that most others read. */
function formatSnippet(clients: ClientId[], request: Request, { machine }: Context): string {
  if (clients.length > 1) throw new InputError("conflicting_flags", "--print takes one client.");
  const file = filesOf([clients[0] ?? "claude-desktop"], "user", ["servers"], machine)[0]!;
  const config = parseConfig("", file.syntax);
  editServers(config, file, request, machine);
  return config.text.trimEnd();
}
