import { InputError } from "../errors.ts";
import { updateFile } from "../lock.ts";
import { faultOf, type Layer, readSettingsFile, type Scope, settingsPath } from "./file.ts";
import { SETTINGS, type SettingKey, type SettingRow, type SettingValue } from "./keys.ts";

export interface SettingChange extends Scope {
  key: SettingKey;
  /** Undefined removes the value, so that a wider scope or the default counts. */
  value: SettingValue;
}

/** Makes all the changes or none. Keys that a newer version wrote stay. */
export function changeSettings(...changes: SettingChange[]): void {
  const changed = (): string | undefined => {
    const file = readSettingsFile();
    const before = JSON.stringify(file);
    for (const change of changes) apply(file, change);
    return JSON.stringify(file) === before ? undefined : `${JSON.stringify(file, null, 2)}\n`;
  };
  if (changed()) updateFile(settingsPath(), changed);
}

function apply(file: Layer, change: SettingChange): void {
  const { key, value, project, client } = change;
  const { scopes }: SettingRow = SETTINGS[key];
  const refused = (["project", "client"] as const).find(
    (scope) => change[scope] && !scopes.includes(scope),
  );
  const fault = refused
    ? `${key} cannot be set for one ${refused}`
    : value !== undefined && faultOf(key, value);
  if (fault) throw new InputError("bad_setting", `${fault}. Nothing changed.`);

  const put = (layer: Layer, next: SettingValue): void => {
    if (client) editInner(layer, "clients", client, (inner) => (inner[key] = next));
    else layer[key] = next;
  };
  if (!project) {
    put(file, value);
    return;
  }
  for (const id of project.formerIds ?? []) {
    editInner(file, "projects", id, (layer) => put(layer, undefined));
  }
  editInner(file, "projects", project.id, (layer) => {
    layer.name = project.name;
    put(layer, value);
  });
}

/** Edits a project's or a client's layer, which is there only while it holds a value. */
function editInner(
  outer: Layer,
  group: "projects" | "clients",
  id: string,
  edit: (layer: Layer) => void,
): void {
  const layers = { ...outer[group] };
  const layer = layers[id] ?? {};
  edit(layer);
  layers[id] = layer;
  if (Object.entries(layer).every(([key, value]) => key === "name" || value === undefined)) {
    delete layers[id];
  }
  outer[group] = Object.keys(layers).length > 0 ? layers : undefined;
}
