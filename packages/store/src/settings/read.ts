import { HindbrainError } from "../errors.ts";
import { expandHome, pathIfUsable } from "../files.ts";
import { faultOf, type Layer, readSettingsFile, type Scope, settingsPath } from "./file.ts";
import {
  isSettingKey,
  SETTINGS,
  type SettingKey,
  type SettingRow,
  type SettingValue,
} from "./keys.ts";

export type Environment = Record<string, string | undefined>;

export interface Found<Key extends SettingKey = SettingKey> {
  value: SettingValue<Key>;
  /** `all`, `client` and `project` are places in the file. */
  from: "variable" | "project and client" | "project" | "client" | "all" | "default";
}

/** The file as it was when it was read, under one environment's variables. */
export class Settings {
  constructor(
    private readonly env: Environment,
    private readonly file: Layer = readSettingsFile(),
  ) {}

  get<Key extends SettingKey>(key: Key, scope?: Scope): SettingValue<Key> {
    return this.find(key, scope).value;
  }

  /** A value and where it comes from. A variable wins, and then the narrowest scope. */
  find<Key extends SettingKey>(key: Key, scope: Scope = {}): Found<Key> {
    const row: SettingRow = SETTINGS[key];
    const found = (value: unknown, from: Found["from"]): Found<Key> => ({
      value: (typeof value === "string" ? expandHome(value) : value) as SettingValue<Key>,
      from,
    });
    const variable = row.variable && pathIfUsable(this.env[row.variable]);
    if (variable && row.kind === "switch")
      return found(!/^(?:off|false|no|0)$/i.test(variable), "variable");
    if (variable && row.kind !== "milliseconds") return found(variable, "variable");
    if (variable && !faultOf(key, Number(variable))) return found(Number(variable), "variable");
    for (const [layer, from] of this.#layers(row, scope)) {
      if (layer?.[key] === undefined) continue;
      const fault = faultOf(key, layer[key]);
      if (fault) throw new HindbrainError("bad_settings", `In ${settingsPath()}, ${fault}.`);
      return found(layer[key], from);
    }
    return found(row.default, "default");
  }

  /** The names in the file that mean nothing, such as a mistyped setting's. */
  unknownKeys(): string[] {
    const inLayer = ({ projects = {}, clients = {}, name: _, ...values }: Layer): string[] => [
      ...Object.keys(values).filter((key) => !isSettingKey(key)),
      ...[...Object.values(projects), ...Object.values(clients)].flatMap(inLayer),
    ];
    return [...new Set(inLayer(this.file))];
  }

  *#layers(
    { scopes }: SettingRow,
    { project, client }: Scope,
  ): Generator<[Layer | undefined, Found["from"]]> {
    const ofClient = (layer?: Layer): Layer | undefined =>
      client && scopes.includes("client") ? layer?.clients?.[client] : undefined;
    const ids =
      project && scopes.includes("project") ? [project.id, ...(project.formerIds ?? [])] : [];
    for (const id of ids) {
      yield [ofClient(this.file.projects?.[id]), "project and client"];
      yield [this.file.projects?.[id], "project"];
    }
    yield [ofClient(this.file), "client"];
    yield [this.file, "all"];
  }
}

/** Reads the file, which takes microseconds. A long-running program reads it again for each use. */
export function readSettings(env: Environment): Settings {
  return new Settings(env);
}
