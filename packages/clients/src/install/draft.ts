// Works out what a request makes of one file. Nothing here writes.
import { statSync } from "node:fs";
import { CLIENTS } from "../clients/index.ts";
import { type Config, unusable } from "../config/config.ts";
import type { JsonConfig } from "../config/json-config.ts";
import type { Machine } from "../machine.ts";
import { addHooks, removeHooks } from "./hook-entries.ts";
import { currentHooks } from "./hook-survey.ts";
import { editSuite, type HooksAfter, leanServer } from "./lean-server.ts";
import type { ConfigFile } from "./locations.ts";
import { openConfig, readExactly } from "./open-config.ts";
import { hookScript, replaceFile, skill } from "./own-files.ts";
import { findShadows } from "./private-entries.ts";
import { type Receipt, readReceipt } from "./records.ts";
import type { Request, SuiteRequest } from "./request.ts";
import { addServer, isEnabled, removeServer } from "./server-entries.ts";
import { joinCommand } from "./shell-command.ts";
import type { Step } from "./steps.ts";

export interface Draft {
  steps: Step[];
  warnings: string[];
  receipt: Receipt;
  /** `undefined` stands for no file. */
  before: string | undefined;
  after: string | undefined;
  /** The file will start `hindbrain mcp`. */
  serves?: boolean;
}

/** `isServed`: the same edition's file of servers starts `hindbrain mcp`. */
export function draftChange(
  file: ConfigFile,
  request: Request,
  isServed: boolean,
  machine: Machine,
): Draft {
  const receipt = readReceipt(file.path, machine);
  const draft =
    file.syntax === "ours"
      ? draftOwnFile(file, request, receipt, machine)
      : draftConfig(file, request, receipt, isServed, machine);
  // Replacing a file needs no permission on it, but a read-only config is meant to stay.
  const isChanged = draft.before !== undefined && draft.after !== draft.before;
  if (isChanged && (statSync(file.path).mode & 0o200) === 0) throw unusable("It is read-only.");
  return draft;
}

export function editServers(
  config: Config,
  file: ConfigFile,
  request: Request,
  machine: Machine,
): Step[] {
  const { action, node, servers, force, suite } = request;
  const client = CLIENTS[file.client];
  const steps = suite
    ? editSuite(config, file, { ...request, suite }, hooksAfter(file, suite, machine))
    : servers.map((server) =>
        action === "install"
          ? addServer(config, client, server, node, force)
          : removeServer(config, client, server),
      );
  return steps.filter((step) => step !== undefined);
}

function hooksAfter(file: ConfigFile, suite: SuiteRequest, machine: Machine): HooksAfter {
  if (suite.hooks) return file.edition.hooks ? "any" : "none";
  const current = currentHooks(file, suite.script, machine);
  return current?.usesServer ? "needing the server" : current ? "any" : "none";
}

function draftConfig(
  file: ConfigFile,
  request: Request,
  receipt: Receipt,
  isServed: boolean,
  machine: Machine,
): Draft {
  const { original: before, mark, config } = openConfig(file, receipt.originals);
  const { suite } = request;
  const draft: Draft = { steps: [], warnings: [], receipt, before, after: before };
  if (file.holds.includes("servers")) {
    const lean = suite ? [leanServer(suite.script)] : [];
    draft.steps = editServers(config, file, request, machine);
    draft.warnings = findShadows(file, config, [...lean, ...request.servers], machine);
    draft.serves = lean.some((server) => isEnabled(config, CLIENTS[file.client], server));
  }
  if (suite?.hooks && file.holds.includes("hooks")) {
    const step = editHooks(config as JsonConfig, file, request, isServed, machine);
    if (step) draft.steps.push(step);
  }
  const text = mark + config.text;
  if (text !== (before ?? "")) draft.after = text === "" && receipt.createdFile ? undefined : text;
  return draft;
}

function editHooks(
  config: JsonConfig,
  file: ConfigFile,
  request: Request,
  isServed: boolean,
  machine: Machine,
): Step | undefined {
  const { script, commandHooks, blocks } = request.suite!;
  const { setup } = CLIENTS[file.client].hooks!;
  if (request.action === "uninstall" || "scripts" in setup) return removeHooks(config, script);
  const usesServer = isServed && !commandHooks && setup.server !== undefined;
  const words = [...hookWords(file, request), ...(usesServer ? ["--served"] : [])];
  const command = joinCommand(words, machine.platform);
  return addHooks(config, setup, script, { command, usesServer, blocks: blocks(file.client) });
}

function hookWords({ client }: ConfigFile, { node, suite }: Request): string[] {
  return [node, suite!.script, "hook", "--client", client];
}

function draftOwnFile(
  file: ConfigFile,
  request: Request,
  receipt: Receipt,
  machine: Machine,
): Draft {
  const name = file.holds[0]!;
  const setup = CLIENTS[file.client].hooks?.setup;
  let wanted: string | undefined;
  if (name === "skill" && request.suite!.lean === "add") {
    wanted = skill(request.node, request.suite!.script, machine);
  } else if (name === "hooks" && request.action === "install" && setup && "scripts" in setup) {
    wanted = hookScript(setup, file.path, hookWords(file, request), machine);
  }
  const before = readExactly(file.path);
  return { ...replaceFile(name, before, wanted), warnings: [], receipt, before };
}
