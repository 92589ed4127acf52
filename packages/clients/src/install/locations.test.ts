import { expect, test } from "vitest";
import { CLIENT_IDS } from "../clients/index.ts";
import { configFiles, isDetected } from "./locations.ts";

const HOMES = { linux: "/home/zoë", darwin: "/Users/zoë", win32: "C:\\Users\\Zoë B" };

/** A machine on which only `present`, relative to the home folder, and their parents exist. */
function machineOf(platform, { env = {}, present = [] } = {}) {
  const home = HOMES[platform];
  const native = (path) => (platform === "win32" ? path.replaceAll("/", "\\") : path);
  const paths = present.map((path) => native(`${home}/${path}/`));
  const under = (folder) => paths.filter((path) => path.startsWith(native(`${folder}/`)));
  return {
    platform,
    home,
    env,
    cwd: native(`${home}/app`),
    exists: (path) => under(path).length > 0,
    list: (folder) => under(folder).map((path) => path.slice(folder.length + 1).split(/[\\/]/)[0]),
  };
}

function filesOn(machine, scope = "user") {
  const short = ({ path }) => {
    expect(path).not.toContain(machine.platform === "win32" ? "/" : "\\");
    return path.replace(machine.home, "~").replaceAll("\\", "/");
  };
  return Object.fromEntries(
    CLIENT_IDS.map((id) => [
      id,
      configFiles(id, scope, machine)
        .filter(({ syntax }) => syntax !== "ours")
        .map(short)
        .join(" + "),
    ]),
  );
}

test.each([
  ["linux", "~/.config", "~/.config/zed"],
  ["darwin", "~/Library/Application Support", "~/.config/zed"],
  ["win32", "~/AppData/Roaming", "~/AppData/Roaming/Zed"],
])("the files on %s", (platform, app, zed) => {
  expect(filesOn(machineOf(platform))).toEqual({
    "claude-code": "~/.claude.json + ~/.claude/settings.json",
    "claude-desktop": `${app}/Claude/claude_desktop_config.json`,
    cursor: "~/.cursor/mcp.json + ~/.cursor/hooks.json",
    codex: "~/.codex/config.toml + ~/.codex/hooks.json",
    "gemini-cli": "~/.gemini/settings.json",
    antigravity: "~/.gemini/config/mcp_config.json",
    windsurf: "~/.codeium/windsurf/mcp_config.json",
    vscode: `${app}/Code/User/mcp.json`,
    cline: "~/.cline/data/settings/cline_mcp_settings.json",
    roo: `${app}/Code/User/globalStorage/rooveterinaryinc.roo-cline/settings/mcp_settings.json`,
    zed: `${zed}/settings.json`,
    opencode: "~/.config/opencode/opencode.json",
    copilot: "~/.copilot/mcp-config.json + ~/.copilot/hooks/hindbrain.json",
    qwen: "~/.qwen/settings.json",
  });
  expect(filesOn(machineOf(platform), "project")).toEqual({
    "claude-code": "~/app/.mcp.json + ~/app/.claude/settings.json",
    "claude-desktop": "",
    cursor: "~/app/.cursor/mcp.json + ~/app/.cursor/hooks.json",
    codex: "~/app/.codex/config.toml + ~/app/.codex/hooks.json",
    "gemini-cli": "~/app/.gemini/settings.json",
    antigravity: "~/app/.agents/mcp_config.json",
    windsurf: "",
    vscode: "~/app/.vscode/mcp.json",
    cline: "",
    roo: "~/app/.roo/mcp.json",
    zed: "~/app/.zed/settings.json",
    opencode: "~/app/opencode.json",
    copilot: "",
    qwen: "~/app/.qwen/settings.json",
  });
});

test("variables move the files", () => {
  const env = {
    CLAUDE_CONFIG_DIR: "~/c",
    CODEX_HOME: "/x",
    GEMINI_CLI_HOME: "/g",
    CLINE_DIR: "/l",
    XDG_CONFIG_HOME: "/xdg",
  };
  expect(filesOn(machineOf("linux", { env }))).toMatchObject({
    "claude-code": "~/c/.claude.json + ~/c/settings.json",
    codex: "/x/config.toml + /x/hooks.json",
    "gemini-cli": "/g/.gemini/settings.json",
    cline: "/l/data/settings/cline_mcp_settings.json",
    vscode: "/xdg/Code/User/mcp.json",
    zed: "/xdg/zed/settings.json",
    opencode: "/xdg/opencode/opencode.json",
  });
  expect(filesOn(machineOf("darwin", { env })).zed).toBe("~/.config/zed/settings.json");
  expect(
    filesOn(
      machineOf("win32", { env: { APPDATA: "D:\\a", CLINE_DATA_DIR: "D:\\l", CODEX_HOME: "" } }),
    ),
  ).toMatchObject({
    vscode: "D:/a/Code/User/mcp.json",
    cline: "D:/l/settings/cline_mcp_settings.json",
    codex: "~/.codex/config.toml + ~/.codex/hooks.json",
  });
});

test("the editions that are present decide", () => {
  const storage = "AppData/Roaming/Code/User/globalStorage";
  const packaged = "AppData/Local/Packages/Claude_pzs8/LocalCache/Roaming/Claude";
  const roo = `${storage}/rooveterinaryinc.roo-cline/settings/cline_mcp_settings.json`;
  const present = [
    packaged,
    roo,
    `${storage}/saoudrizwan.claude-dev`,
    ".codeium/windsurf",
    "AppData/Roaming/devin",
    ".config/opencode/opencode.jsonc",
  ];
  expect(filesOn(machineOf("win32", { present }))).toMatchObject({
    "claude-desktop": `~/${packaged}/claude_desktop_config.json`,
    windsurf: "~/.codeium/windsurf/mcp_config.json + ~/AppData/Roaming/devin/mcp_config.json",
    cline: `~/${storage}/saoudrizwan.claude-dev/settings/cline_mcp_settings.json`,
    roo: `~/${roo}`,
    opencode: "~/.config/opencode/opencode.jsonc",
  });
});

test.each([
  [[], []],
  [
    [".claude", ".config/Code/User"],
    ["claude-code", "vscode"],
  ],
  [[".gemini"], ["gemini-cli"]],
  [[".gemini/antigravity"], ["antigravity"]],
  [
    [".gemini/config", ".gemini/settings.json"],
    ["gemini-cli", "antigravity"],
  ],
])("with %j we detect %j", (present, clients) => {
  expect(CLIENT_IDS.filter((id) => isDetected(id, machineOf("linux", { present })))).toEqual(
    clients,
  );
});
