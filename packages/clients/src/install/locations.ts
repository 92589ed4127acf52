import { isHookClient } from "../hooks/events.ts";
import { CLIENTS, type ClientId, type Syntax } from "./clients.ts";
import { folderFromEnv, type Machine, pathsOf } from "./machine.ts";

export type Scope = "user" | "project";

/** One file of one client, and what belongs in it. */
export interface ConfigFile {
  client: ClientId;
  scope: Scope;
  path: string;
  syntax: Syntax;
  holdsServers: boolean;
  holdsHooks: boolean;
}

/** One edition of a client, such as its editor extension or its command line. */
interface Edition {
  present: boolean;
  servers: string;
  hooks?: string;
}

export function isDetected(client: ClientId, machine: Machine): boolean {
  return editionsOf(client, machine).some(({ present }) => present);
}

/** The files of every edition that is present, else of the usual one. Empty if the scope has none. */
export function configFiles(client: ClientId, scope: Scope, machine: Machine): ConfigFile[] {
  const editions = scope === "user" ? editionsOf(client, machine) : projectEdition(client, machine);
  const present = editions.filter((edition) => edition.present);
  const { syntax } = CLIENTS[client];
  return (present.length > 0 ? present : editions.slice(0, 1)).flatMap(({ servers, hooks }) => {
    const files: ConfigFile[] = [
      { client, scope, path: servers, syntax, holdsServers: true, holdsHooks: hooks === servers },
    ];
    if (hooks === undefined || hooks === servers) return files;
    const json = syntax === "toml" ? "json" : syntax;
    return [
      ...files,
      { client, scope, path: hooks, syntax: json, holdsServers: false, holdsHooks: true },
    ];
  });
}

const PROJECT_HOOKS = {
  "claude-code": ".claude/settings.json",
  codex: ".codex/hooks.json",
  "gemini-cli": ".gemini/settings.json",
  cursor: ".cursor/hooks.json",
};

function projectEdition(client: ClientId, machine: Machine): Edition[] {
  const { projectFiles } = CLIENTS[client];
  if (projectFiles.length === 0) return [];
  const servers = firstExisting(machine, machine.cwd, projectFiles);
  if (!isHookClient(client)) return [{ present: true, servers }];
  return [
    { present: true, servers, hooks: pathsOf(machine).join(machine.cwd, PROJECT_HOOKS[client]) },
  ];
}

function firstExisting(machine: Machine, folder: string, names: string[]): string {
  const paths = names.map((name) => pathsOf(machine).join(folder, name));
  return paths.find((path) => machine.exists(path)) ?? paths[0]!;
}

function editionsOf(client: ClientId, machine: Machine): Edition[] {
  const { home, platform } = machine;
  const { join } = pathsOf(machine);
  const env = (name: string) => folderFromEnv(machine, name);
  const hasAny = (folder: string, ...names: string[]) =>
    names.some((name) => machine.exists(join(folder, name)));
  const inFolder = (folder: string, servers: string[], hooks?: string): Edition => ({
    present: machine.exists(folder),
    servers: firstExisting(machine, folder, servers),
    hooks: hooks && join(folder, hooks),
  });

  const windows = platform === "win32";
  const xdg = env("XDG_CONFIG_HOME") ?? join(home, ".config");
  let appData = xdg;
  if (platform === "darwin") appData = join(home, "Library/Application Support");
  if (windows) appData = env("APPDATA") ?? join(home, "AppData/Roaming");
  const extensions = join(appData, "Code/User/globalStorage");

  switch (client) {
    case "claude-code": {
      const moved = env("CLAUDE_CONFIG_DIR");
      const folder = moved ?? join(home, ".claude");
      const servers = join(moved ?? home, ".claude.json");
      const present = machine.exists(folder) || machine.exists(servers);
      return [{ present, servers, hooks: join(folder, "settings.json") }];
    }
    case "claude-desktop":
      return [appData, ...(windows ? packagedAppData(machine) : [])].map((folder) =>
        inFolder(join(folder, "Claude"), ["claude_desktop_config.json"]),
      );
    case "cursor":
      return [inFolder(join(home, ".cursor"), ["mcp.json"], "hooks.json")];
    case "codex":
      return [inFolder(env("CODEX_HOME") ?? join(home, ".codex"), ["config.toml"], "hooks.json")];
    case "gemini-cli": {
      const folder = join(env("GEMINI_CLI_HOME") ?? home, ".gemini");
      const edition = inFolder(folder, ["settings.json"], "settings.json");
      // Antigravity makes this folder too.
      const onlyAntigravity =
        hasAny(folder, "config", "antigravity") && !hasAny(folder, "settings.json", "tmp");
      return [{ ...edition, present: edition.present && !onlyAntigravity }];
    }
    case "antigravity": {
      const folder = join(home, ".gemini");
      const present = hasAny(folder, "config", "antigravity");
      return [{ present, servers: join(folder, "config/mcp_config.json") }];
    }
    case "windsurf":
      return [
        join(home, ".codeium/windsurf"),
        join(windows ? appData : join(home, ".config"), "devin"),
      ].map((folder) => inFolder(folder, ["mcp_config.json"]));
    case "vscode":
      return [inFolder(join(appData, "Code/User"), ["mcp.json"])];
    case "cline": {
      const data = env("CLINE_DATA_DIR");
      const root = env("CLINE_DIR") ?? join(home, ".cline");
      const file = "settings/cline_mcp_settings.json";
      return [
        data ? inFolder(data, [file]) : inFolder(root, [`data/${file}`]),
        inFolder(join(extensions, "saoudrizwan.claude-dev"), [file]),
      ];
    }
    case "roo": {
      // While only the older name exists, a file of the newer one would hide its servers.
      const names = ["settings/mcp_settings.json", "settings/cline_mcp_settings.json"];
      return [inFolder(join(extensions, "rooveterinaryinc.roo-cline"), names)];
    }
    case "zed": {
      const unix = join(platform === "darwin" ? join(home, ".config") : xdg, "zed");
      return [inFolder(windows ? join(appData, "Zed") : unix, ["settings.json"])];
    }
    case "opencode":
      return [inFolder(join(xdg, "opencode"), CLIENTS.opencode.projectFiles)];
  }
}

/** Windows gives Claude Desktop a private AppData when it is installed as an MSIX package. */
function packagedAppData(machine: Machine): string[] {
  const { join } = pathsOf(machine);
  const local = folderFromEnv(machine, "LOCALAPPDATA") ?? join(machine.home, "AppData/Local");
  const packages = join(local, "Packages");
  return (machine.exists(packages) ? machine.list(packages) : [])
    .filter((name) => name.startsWith("Claude_"))
    .map((name) => join(packages, name, "LocalCache/Roaming"));
}
