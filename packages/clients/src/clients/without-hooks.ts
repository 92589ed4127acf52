// The clients that get servers only.
import type { Client } from "./descriptor.ts";
import type { Places } from "./places.ts";

export const claudeDesktop: Client = {
  label: "Claude Desktop",
  editions: (at) =>
    [at.appData(), ...packagedAppData(at)].map((folder) =>
      at.edition(at.join(folder, "Claude"), ["claude_desktop_config.json"]),
    ),
};

/** Windows gives Claude Desktop a private AppData when it is installed as an MSIX package. */
function packagedAppData(at: Places): string[] {
  const { platform, exists, list } = at.machine;
  const packages = at.join(at.env("LOCALAPPDATA") ?? at.home("AppData/Local"), "Packages");
  return (platform === "win32" && exists(packages) ? list(packages) : [])
    .filter((name) => name.startsWith("Claude_"))
    .map((name) => at.join(packages, name, "LocalCache/Roaming"));
}

export const antigravity: Client = {
  label: "Antigravity",
  project: { servers: [".agents/mcp_config.json"] },
  editions: (at) => [
    {
      present: at.hasAny(at.home(".gemini"), "config", "antigravity"),
      servers: at.home(".gemini/config/mcp_config.json"),
    },
  ],
};

export const windsurf: Client = {
  label: "Windsurf",
  editions: (at) =>
    [
      at.home(".codeium/windsurf"),
      at.machine.platform === "win32" ? at.appData("devin") : at.home(".config/devin"),
    ].map((folder) => at.edition(folder, ["mcp_config.json"])),
};

export const vscode: Client = {
  label: "VS Code",
  serversKey: "servers",
  entryKeys: { type: "stdio" },
  project: { servers: [".vscode/mcp.json"] },
  editions: (at) => [at.edition(at.appData("Code/User"), ["mcp.json"])],
};

export const roo: Client = {
  label: "Roo Code",
  project: { servers: [".roo/mcp.json"] },
  editions: (at) => [
    // While only the older name exists, a file of the newer one would hide its servers.
    at.edition(at.editorExtension("rooveterinaryinc.roo-cline"), [
      "settings/mcp_settings.json",
      "settings/cline_mcp_settings.json",
    ]),
  ],
};

export const zed: Client = {
  label: "Zed",
  serversKey: "context_servers",
  project: { servers: [".zed/settings.json"] },
  editions(at) {
    const { platform } = at.machine;
    const unix = platform === "darwin" ? at.home(".config/zed") : at.xdg("zed");
    return [at.edition(platform === "win32" ? at.appData("Zed") : unix, ["settings.json"])];
  },
};
