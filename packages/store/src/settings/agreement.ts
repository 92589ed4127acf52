// Clients give hooks and servers different environments, so each may have found another store.
import { isUnexpanded } from "../files.ts";
import type { SettingChange } from "./change.ts";
import { isWholePath, readSettingsFile, settingsPath } from "./file.ts";
import { SETTINGS } from "./keys.ts";
import { type Environment, Settings } from "./read.ts";

/** A server's entry, a client's hooks or a shell, with the variables that it runs under. */
export interface Part {
  /** For people, such as "Cursor's calyx". */
  name: string;
  env: Environment;
  /** The one server that it runs, such as `calyx`. Without it, it uses every folder. */
  server?: string;
  args?: readonly string[];
}

const FOLDERS = [
  { key: "lessonsFolder", server: "calyx" },
  { key: "mapsFolder", server: "synapse" },
  { key: "hooksFolder", server: undefined },
] as const;

/** Every folder that the parts use, by key, with the names of those that use it. */
function foldersInUse(parts: Part[]) {
  const file = readSettingsFile();
  return FOLDERS.map(({ key, server }) => {
    // One of the four servers uses its own folder only. `hindbrain mcp` uses them all.
    const isUser = (part: Part): boolean => [undefined, "hindbrain", server].includes(part.server);
    const uses = parts
      .filter(isUser)
      .map((part) => ({ part, ...new Settings(part.env, file).find(key) }));
    return { key, uses, withoutVariables: new Settings({}, file).find(key) };
  });
}

/**
 * The changes that make every part use the folders that some name by a variable. A folder that the
 * file already names stays, and so does one on which the variables disagree.
 */
export function foldersToCarry(parts: Part[]): SettingChange[] {
  return foldersInUse(parts).flatMap(({ key, uses, withoutVariables }) => {
    const named = new Set(uses.filter(({ from }) => from === "variable").map(({ value }) => value));
    const [value] = named;
    const isNews = withoutVariables.from === "default" && value !== withoutVariables.value;
    // A relative path names another folder in each project.
    const isFixed = uses.every(
      ({ part, from }) => from !== "variable" || isWholePath(part.env[SETTINGS[key].variable]!),
    );
    return named.size === 1 && isNews && isFixed ? [{ key, value }] : [];
  });
}

/** One sentence for each folder on which parts disagree, and for each variable that is ignored. */
export function findDisagreements(parts: Part[]): string[] {
  return [...disagreementsOnFolders(parts), ...parts.flatMap(stateOfItsOwn)];
}

/** Hooks have no such flag, so they feed a state that this server never reads. */
function stateOfItsOwn({ name, server, args = [] }: Part): string[] {
  const words = args.flatMap((arg) => arg.split("="));
  const isCoding = server === "synapsen" && words[words.indexOf("--profile") + 1] === "coding";
  return isCoding && words.includes("--state")
    ? [
        `${name} keeps its coding state in the file that --state names, and the hooks do not. Remove the flag, and choose with "hindbrain config stateFolder FOLDER".`,
      ]
    : [];
}

function disagreementsOnFolders(parts: Part[]): string[] {
  return foldersInUse(parts).flatMap(({ key, uses }) => {
    const { variable } = SETTINGS[key];
    const ignored = uses
      .filter(({ part }) => isUnexpanded(part.env[variable] ?? ""))
      .map(
        ({ part }) =>
          `${part.name} sets ${variable} to ${part.env[variable]}, which is ignored unless the client fills it in. Remove it, and set ${key} in ${settingsPath()}.`,
      );
    const folders = [...new Set(uses.map(({ value }) => value))];
    if (folders.length < 2) return ignored;
    const sides = folders.map((folder) => {
      const names = uses.filter(({ value }) => value === folder).map(({ part }) => part.name);
      return `${folder} (${[...new Set(names)].join(", ")})`;
    });
    return [
      `The parts do not share one ${key}: ${sides.join(", but ")}. Choose with "hindbrain config ${key} FOLDER", and remove ${variable} where it names another.`,
      ...ignored,
    ];
  });
}
