import { isAbsolute } from "node:path";
import { errorMessage } from "@x/store/errors";
import { CLIENTS, type ClientId } from "../clients/index.ts";
import type { Machine } from "../machine.ts";
import { type HookEntry, type Known, surveyHooks } from "./hook-survey.ts";
import { type ConfigFile, isDetected, type Scope } from "./locations.ts";
import { openConfig, readExactly } from "./open-config.ts";
import { isOurFile } from "./own-files.ts";
import { findShadows } from "./private-entries.ts";
import { readServer, type Server, type ServerEntry } from "./server-entries.ts";
import { splitCommand } from "./shell-command.ts";

/** What one config file registers. */
export interface Registration {
  client: ClientId;
  /** The client's name, for people. */
  label: string;
  /** Whether the client seems to be on this machine. */
  detected: boolean;
  scope: Scope;
  file: string;
  servers: ServerEntry[];
  hooks?: HookEntry;
  skill?: boolean;
  /** Why the file cannot be read, or what keeps its entries from working. */
  problems: string[];
  /** Worth knowing, though nothing is broken. */
  notes: string[];
}

export function survey(
  files: ConfigFile[],
  servers: Server[],
  suite: Known | undefined,
  machine: Machine,
): Registration[] {
  const isFurtherScript = (file: ConfigFile, at: number): boolean =>
    file.holds[0] === "hooks" &&
    files[at - 1]?.holds[0] === "hooks" &&
    files[at - 1]?.edition === file.edition;
  return files
    .filter((file, at) => !isFurtherScript(file, at))
    .map((file) => {
      const { client, scope, holds, syntax, edition } = file;
      const registration: Registration = {
        client,
        label: CLIENTS[client].label,
        detected: isDetected(client, machine),
        scope,
        file: syntax === "ours" && holds[0] === "hooks" ? edition.hooks! : file.path,
        servers: [],
        problems: [],
        notes: [],
      };
      try {
        fillIn(registration, file, servers, suite, machine);
      } catch (error) {
        registration.problems.push(errorMessage(error));
      }
      return registration;
    });
}

function fillIn(
  registration: Registration,
  file: ConfigFile,
  servers: Server[],
  suite: Known | undefined,
  machine: Machine,
): void {
  const { problems } = registration;
  if (file.holds.includes("skill")) registration.skill = isOurFile(readExactly(file.path));
  if (file.holds.includes("servers")) {
    const { config } = openConfig(file);
    const client = CLIENTS[file.client];
    registration.servers = servers.flatMap((server) => readServer(config, client, server) ?? []);
    problems.push(...findShadows(file, config, servers, machine));
  }
  if (suite && file.holds.includes("hooks")) {
    const found = surveyHooks(file, suite, machine);
    registration.hooks = found?.hooks;
    problems.push(...(found?.problems ?? []));
    registration.notes.push(...(found?.notes ?? []));
  }
  const commands = registration.servers
    .filter(({ ours }) => ours)
    .map(({ command, args }) => [command, ...args]);
  commands.push(splitCommand(registration.hooks?.command ?? ""));
  const programs = new Set(commands.flatMap((words) => words.slice(0, 2)));
  const gone = [...programs].filter((path) => isAbsolute(path) && !machine.exists(path));
  problems.unshift(...gone.map((path) => `${path} is gone. Install again to mend it.`));
}
