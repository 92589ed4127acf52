// Every setting. A new one needs only a row here; `pnpm docs:tools` then writes docs/settings.md.

export interface SettingRow {
  /** A `switch` is on or off. A `folder` or a `file` is an absolute path. */
  kind: "switch" | "folder" | "file" | "milliseconds";
  default: boolean | number | string | undefined;
  /** What it can be set for, besides everything. */
  scopes: readonly ("project" | "client")[];
  /** The environment variable that wins over the file. */
  variable?: string;
  about: string;
}

export const SETTINGS = {
  lessonsFolder: {
    kind: "folder",
    default: "~/.calyx",
    scopes: [],
    variable: "CALYX_STORAGE_DIR",
    about: "where lessons are kept",
  },
  mapsFolder: {
    kind: "folder",
    default: "~/.synapse/data",
    scopes: [],
    variable: "SYNAPSE_DATA_DIR",
    about: "where maps are kept",
  },
  stateFolder: {
    kind: "folder",
    default: "~/.config/synapsen",
    scopes: [],
    about: "where inner states are kept",
  },
  hooksFolder: {
    kind: "folder",
    default: "~/.hindbrain",
    scopes: [],
    variable: "HINDBRAIN_DIR",
    about: "where the hooks and the installer keep their data",
  },
  block: {
    kind: "switch",
    default: false,
    scopes: ["project", "client"],
    about: "deny an edit that brings back a fixed bug",
  },
  record: {
    kind: "switch",
    default: false,
    scopes: ["project"],
    about: "let maps fill themselves from the agent's work",
  },
  cautions: {
    kind: "switch",
    default: true,
    scopes: ["project"],
    about: "tell the agent when an edit rewrites a past fix",
  },
  learn: {
    kind: "switch",
    default: true,
    scopes: ["project"],
    variable: "HINDBRAIN_LEARN",
    about: "learn a repository's history in the background, and before a check",
  },
  deadline: {
    kind: "milliseconds",
    default: 2000,
    scopes: [],
    variable: "HINDBRAIN_DEADLINE_MS",
    about: "how many milliseconds a hook may hold the agent",
  },
  codingProfile: {
    kind: "file",
    default: undefined,
    scopes: ["project"],
    about: "your own profile, in place of the bundled coding profile",
  },
} as const satisfies Record<string, SettingRow>;

export type SettingKey = keyof typeof SETTINGS;

export type SettingValue<Key extends SettingKey = SettingKey> = {
  switch: boolean;
  folder: string;
  milliseconds: number;
  file: string | undefined;
}[(typeof SETTINGS)[Key]["kind"]];

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];

export function isSettingKey(name: string): name is SettingKey {
  return Object.hasOwn(SETTINGS, name);
}
