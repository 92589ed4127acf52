// `install`, `uninstall` and `status` of `hindbrain`: the four servers and the hooks.

import { InputError } from "@x/store/errors";
import type { Request } from "../install/changes.ts";
import { CLIENT_IDS } from "../install/clients.ts";
import { planLaunch } from "../install/launch.ts";
import { type Machine, thisMachine } from "../install/machine.ts";
import type { Server } from "../install/server-entries.ts";
import { type Registration, survey } from "../install/survey.ts";
import { SERVER_NAMES, shippedScript } from "../shipped.ts";
import { type Context, processContext } from "./context.ts";
import { type Job, type Outcome, runJob } from "./run.ts";
import { filesOf, listValues, namedClients, oneOf, readScope } from "./selection.ts";

export interface SuiteFlags {
  client?: string[];
  /** Server names. */
  only?: string[];
  scope?: string;
  /** `false` for `--no-hooks`. */
  hooks?: boolean;
  block?: boolean;
  force?: boolean;
  dryRun?: boolean;
  yes?: boolean;
  json?: boolean;
}

/** The servers that ship beside `script`, the absolute path of hindbrain's `cli.js`. */
export function suiteServers(script: string): Server[] {
  return SERVER_NAMES.map((name) => ({
    name,
    script: shippedScript(script, name),
    args: name === "synapsen" ? ["--profile", "coding"] : [],
    argsAreDefaults: true,
  }));
}

export async function installSuite(
  script: string,
  flags: SuiteFlags,
  context: Context = processContext(),
): Promise<Outcome> {
  if (flags.block && flags.hooks === false) {
    throw new InputError(
      "conflicting_flags",
      "--block works through the hooks, so it cannot go with --no-hooks.",
    );
  }
  const launch = planLaunch("hindbrain", script, context.machine);
  return runJob({ ...readFlags("install", launch, flags), launch }, context);
}

/** With `only`, the hooks stay. */
export async function uninstallSuite(
  script: string,
  flags: SuiteFlags,
  context: Context = processContext(),
): Promise<Outcome> {
  const hooks = flags.hooks !== false && flags.only === undefined;
  return runJob(
    readFlags("uninstall", { node: context.machine.node, script }, { ...flags, hooks }),
    context,
  );
}

/** Every client's files, the user's and this project's, with what each registers. */
export function listRegistrations(
  script: string,
  machine: Machine = thisMachine(),
): Registration[] {
  const user = filesOf(CLIENT_IDS, "user", true, machine);
  // In the home folder, most project files are the user's.
  const project = filesOf(CLIENT_IDS, "project", true, machine).filter(
    ({ path }) => machine.exists(path) && !user.some((file) => file.path === path),
  );
  return survey([...user, ...project], suiteServers(script), script, machine);
}

function readFlags(
  action: Request["action"],
  { node, script }: { node: string; script: string },
  flags: SuiteFlags,
): Job {
  const scope = readScope(flags.scope);
  const only = listValues("--only", flags.only).map((name) => oneOf("--only", name, SERVER_NAMES));
  return {
    request: {
      action,
      node,
      servers: suiteServers(script).filter(({ name }) => only.length === 0 || only.includes(name)),
      hooks: flags.hooks === false ? undefined : { script, block: flags.block ?? false },
      force: flags.force ?? false,
    },
    clients: namedClients(flags, scope),
    scope,
    agreed: flags.yes ?? false,
    dryRun: flags.dryRun ?? false,
    json: flags.json ?? false,
  };
}
