// `install`, `uninstall` and `status` of `hindbrain`: its servers, the hooks and the skill.
import { InputError } from "@x/store/errors";
import { readSettings, type Scope, SETTING_KEYS, SETTINGS } from "@x/store/settings";
import { CLIENT_IDS, type ClientId } from "../clients/index.ts";
import { planLaunch } from "../install/launch.ts";
import { leanServer } from "../install/lean-server.ts";
import type { Request } from "../install/request.ts";
import type { Server } from "../install/server-entries.ts";
import { type Registration, survey } from "../install/survey.ts";
import { type Machine, thisMachine } from "../machine.ts";
import { SERVER_NAMES, shippedScript } from "../shipped.ts";
import { type Context, processContext } from "./context.ts";
import { type Job, runJob } from "./run.ts";
import { filesOf, listValues, namedClients, oneOf, readScope } from "./selection.ts";
import { type PlannedSetting, planBlock, planFolders, planRecord } from "./settings.ts";

export interface SuiteFlags {
  client?: string[];
  /** Server names. */
  only?: string[];
  /** `lean` or `all`. */
  tools?: string;
  scope?: string;
  /** `false` for `--no-hooks`. */
  hooks?: boolean;
  commandHooks?: boolean;
  block?: boolean;
  force?: boolean;
  dryRun?: boolean;
  yes?: boolean;
  json?: boolean;
}

export interface Suite {
  /** The absolute path of hindbrain's `cli.js`. */
  script: string;
  /** The project that we are in. */
  project: Scope["project"];
  /** When each client last sent an event, in Unix milliseconds. */
  lastHeard?: ReadonlyMap<string, number>;
}

/** The four full servers that ship beside hindbrain's `cli.js`. */
export function suiteServers(script: string): Server[] {
  return SERVER_NAMES.map((name) => ({
    name,
    script: shippedScript(script, name),
    args: name === "synapsen" ? ["--profile", "coding"] : [],
    argsAreDefaults: true,
    sharesStores: true,
  }));
}

/** Returns the exit code. */
export async function installSuite(
  { script, project }: Suite,
  flags: SuiteFlags,
  context: Context = processContext(),
): Promise<number> {
  if ((flags.block || flags.commandHooks) && flags.hooks === false) {
    throw new InputError(
      "conflicting_flags",
      `${flags.block ? "--block" : "--command-hooks"} works through the hooks, so it cannot go with --no-hooks.`,
    );
  }
  if (flags.only && flags.tools === "lean") {
    throw new InputError("conflicting_flags", "--only names full servers. Leave out --tools lean.");
  }
  const launch = planLaunch("hindbrain", script, context.machine);
  const job = readFlags("install", { ...launch, project }, flags, context.machine);
  return runJob({ ...job, launch }, context);
}

/** Returns the exit code. With `only`, the hooks stay. */
export async function uninstallSuite(
  suite: Suite,
  flags: SuiteFlags,
  context: Context = processContext(),
): Promise<number> {
  const { machine } = context;
  const hooks = flags.hooks !== false && flags.only === undefined;
  const job = readFlags(
    "uninstall",
    { ...suite, node: machine.node },
    { ...flags, hooks },
    machine,
  );
  return runJob(job, context);
}

/** Every client's files, the user's and this project's, with what each registers. */
export function listRegistrations(
  { script, project, lastHeard }: Suite,
  machine: Machine = thisMachine(),
): Registration[] {
  const everything = ["servers", "hooks", "skill"] as const;
  const user = filesOf(CLIENT_IDS, "user", everything, machine);
  // In the home folder, most project files are the user's.
  const inProject = filesOf(CLIENT_IDS, "project", everything, machine).filter(
    ({ path }) => machine.exists(path) && !user.some((file) => file.path === path),
  );
  const blocks = (client: ClientId) => readSettings(machine.env).get("block", { client, project });
  const servers = [leanServer(script), ...suiteServers(script)];
  return survey(
    [...user, ...inProject],
    servers,
    { script, blocks, lastHeard: (client) => lastHeard?.get(client) },
    machine,
  );
}

function readFlags(
  action: Request["action"],
  { node, script, project: here }: Suite & { node: string },
  flags: SuiteFlags,
  machine: Machine,
): Job {
  const scope = readScope(flags.scope);
  const only = listValues("--only", flags.only).map((name) => oneOf("--only", name, SERVER_NAMES));
  const tools = oneOf("--tools", flags.tools ?? "lean", ["lean", "all"]);
  const isInstall = action === "install";
  const project = scope === "project" ? here : undefined;
  const block = isInstall && Boolean(flags.block);
  const settings = readSettings(machine.env);
  const registered = listRegistrations({ script, project: here }, machine);
  const folders = isInstall ? planFolders(registered, machine) : [];

  const isCarried = (variable: string, value: string): boolean => {
    const key = SETTING_KEYS.find((key) => Reflect.get(SETTINGS[key], "variable") === variable);
    if (!key) return false;
    const inFile = folders.find((change) => change.key === key)?.value ?? readSettings({}).get(key);
    return readSettings({ [variable]: value }).get(key) === inFile;
  };
  const planSettings = (hooked: ClientId[]): PlannedSetting[] => [
    ...planBlock(hooked, block, project, machine),
    ...(isInstall && hooked.length > 0 ? planRecord(project, machine) : []),
    ...folders,
  ];
  return {
    request: {
      action,
      node,
      servers: suiteServers(script).filter(({ name }) => only.length === 0 || only.includes(name)),
      force: flags.force ?? false,
      suite: {
        script,
        lean: only.length > 0 ? "leave" : isInstall && tools === "lean" ? "add" : "remove",
        hooks: flags.hooks !== false,
        commandHooks: flags.commandHooks ?? false,
        blocks: () => block || settings.get("block", { project: here }),
        isCarried,
      },
    },
    planSettings,
    clients: namedClients(flags, scope),
    scope,
    agreed: flags.yes ?? false,
    dryRun: flags.dryRun ?? false,
    json: flags.json ?? false,
  };
}
