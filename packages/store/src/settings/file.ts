import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { errorMessage, HindbrainError } from "../errors.ts";
import { expandHome, isUnexpanded, readTextFile } from "../files.ts";
import { SETTINGS, type SettingKey } from "./keys.ts";

/** Values by key. The top layer is for everything; those inside it are for a project or a client. */
export type Layer = Partial<Record<SettingKey, unknown>> & {
  projects?: Record<string, Layer>;
  clients?: Record<string, Layer>;
  /** A project's name, for whoever reads the file. */
  name?: string;
};

/** Whom a value is for. With neither, it is for everything. */
export interface Scope {
  /** As `findProject` gives it. */
  project?: { id: string; formerIds?: readonly string[]; name?: string };
  /** A client's id, such as `claude-code`. */
  client?: string;
}

/** No variable moves this file: it is what lets programs with different environments agree. */
export function settingsPath(): string {
  return expandHome("~/.hindbrain/settings.json");
}

/** A file that cannot be read is an error, since the defaults might name other stores. */
export function readSettingsFile(): Layer {
  const path = settingsPath();
  const text = existsSync(path) ? readTextFile(path, 2 ** 20) : "";
  try {
    return asLayer(JSON.parse(text.trim() || "{}"));
  } catch (error) {
    throw new HindbrainError(
      "bad_settings",
      `${path} cannot be read, and was left as it is: ${errorMessage(error)}. Mend it, or delete it.`,
    );
  }
}

function asLayer(value: unknown): Layer {
  const { projects = {}, clients = {} } = asObject(value);
  for (const inner of [projects, clients]) Object.values(asObject(inner)).forEach(asLayer);
  return value as Layer;
}

function asObject(value: unknown): Record<string, unknown> {
  if (value?.constructor === Object) return value as Record<string, unknown>;
  throw new Error(`found ${JSON.stringify(value).slice(0, 40)} where an object belongs`);
}

/** Why `value` cannot be this setting's; undefined if it can. */
export function faultOf(key: SettingKey, value: unknown): string | undefined {
  if (SETTINGS[key].kind === "milliseconds") {
    const isFit = Number.isInteger(value) && Number(value) > 0 && Number(value) <= 600_000;
    return isFit
      ? undefined
      : `${key} must be a number from 1 to 600000, not ${JSON.stringify(value)}`;
  }
  const isSwitch = SETTINGS[key].kind === "switch";
  const fits = isSwitch
    ? typeof value === "boolean"
    : typeof value === "string" && isWholePath(value);
  const wanted = isSwitch ? "true or false" : "a whole path, with no variable in it";
  return fits ? undefined : `${key} must be ${wanted}, not ${JSON.stringify(value)}`;
}

/** Whether it means the same wherever a program starts. */
export function isWholePath(path: string): boolean {
  return (isAbsolute(path) || /^~($|[\\/])/.test(path)) && !isUnexpanded(path);
}
