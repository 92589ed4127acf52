import { statSync } from "node:fs";
import { HOOK_CLIENTS } from "@x/clients/hooks";
import { colors, note, print, table, workingFolder } from "@x/server-kit/cli";
import { InputError } from "@x/store/errors";
import { expandHome, readTextFile } from "@x/store/files";
import {
  changeSettings,
  isSettingKey,
  readSettings,
  type Scope,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type SettingRow,
  type SettingValue,
  settingsPath,
} from "@x/store/settings";
import { nearest, terminalSafe } from "@x/text";
import { findProject, NO_PROJECT } from "@x/workspace/project";

interface Flags {
  project?: boolean;
  client?: string;
  unset?: boolean;
  json?: boolean;
}

const SWITCH_WORDS: Record<string, boolean> = { on: true, true: true, off: false, false: false };

/** Shows every setting, shows one, or changes one. */
export function config(name: string | undefined, text: string | undefined, flags: Flags): void {
  const here = { project: findProject(workingFolder()), client: knownClient(flags.client) };
  if (flags.unset && (name === undefined || text !== undefined)) {
    throw new InputError("usage", "--unset takes a setting's name, and no value.");
  }
  if (name === undefined) showAll(here, flags);
  else if (text === undefined && !flags.unset) showOne(knownKey(name), here, flags);
  else change(knownKey(name), text, here, flags);
}

function showOne(key: SettingKey, here: Scope, flags: Flags): void {
  const found = readSettings(process.env).find(key, here);
  print(flags, { key, ...found }, () => shown(found.value));
}

function change(key: SettingKey, text: string | undefined, here: Scope, flags: Flags): void {
  if (flags.project && here.project === NO_PROJECT) {
    throw new InputError("not_a_repository", `${workingFolder()} is not in a git repository.`);
  }
  const value = text === undefined ? undefined : parsed(key, text);
  const project = flags.project ? here.project : undefined;
  changeSettings({ key, value, project, client: here.client });

  const found = readSettings(process.env).find(key, here);
  print(flags, { key, ...found }, () => `${key} is ${shown(found.value)} (${source(key, found)})`);
  if (value !== undefined && found.value !== value) {
    note(`Saved, but the value ${source(key, found)} wins here.`);
  } else if (SETTINGS[key].kind === "folder") {
    note("No data was moved. Restart your clients, so that their servers use this folder.");
  }
}

function showAll(here: Scope, flags: Flags): void {
  const settings = readSettings(process.env);
  const found = SETTING_KEYS.map((key) => {
    const general = settings.find(key, here);
    const byClient = (here.client ? [] : HOOK_CLIENTS)
      .map((client) => [client, settings.get(key, { ...here, client })] as const)
      .filter(([, value]) => value !== general.value);
    return { key, ...general, clients: Object.fromEntries(byClient) };
  });
  const rows = found.flatMap(({ key, clients, ...general }) => [
    [key, shown(general.value), source(key, general), colors.dim(SETTINGS[key].about)],
    ...Object.entries(clients).map(([client, value]) => ["", shown(value), `for ${client}`]),
  ]);
  print(
    flags,
    { file: settingsPath(), settings: found },
    () => `${table(rows)}\n\nThe file is ${terminalSafe(settingsPath())}`,
  );
}

function knownKey(name: string): SettingKey {
  if (isSettingKey(name)) return name;
  const choices = nearest(name, SETTING_KEYS).join(", ");
  throw new InputError(
    "unknown_setting",
    `No setting "${name}". Nearest: ${choices}. Usage: hindbrain config [setting] [value]`,
  );
}

function knownClient(id: string | undefined): string | undefined {
  if (id === undefined || HOOK_CLIENTS.some((client) => client === id)) return id;
  throw new InputError("unknown_client", `No client "${id}". Use ${HOOK_CLIENTS.join(", ")}.`);
}

function parsed(key: SettingKey, text: string): SettingValue {
  const { kind } = SETTINGS[key];
  if (kind === "switch") {
    const value = SWITCH_WORDS[text.toLowerCase()];
    if (typeof value === "boolean") return value;
    throw new InputError("bad_setting", `${key} is on or off, not "${text}". Nothing changed.`);
  }
  if (kind === "milliseconds") return /^\d+$/.test(text) ? Number(text) : text;
  if (text.trim() === "") {
    throw new InputError("bad_setting", `${key} needs a path. For its default, use --unset.`);
  }
  const path = expandHome(text);
  // Hooks fail quietly, so a path that cannot work is refused now.
  if (kind === "file") readTextFile(path);
  else if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new InputError("bad_setting", `${path} is a file, not a folder. Nothing changed.`);
  }
  return path;
}

function shown(value: SettingValue): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return terminalSafe(String(value ?? "not set"));
}

function source(key: SettingKey, { from }: { from: string }): string {
  const { variable }: SettingRow = SETTINGS[key];
  if (from === "variable") return `from ${variable}`;
  if (from === "default") return "by default";
  return from === "all" ? "for all projects" : `for this ${from}`;
}
