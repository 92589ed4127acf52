/** What a client's parser takes beyond plain JSON, or TOML. */
export type Syntax = "json" | "json-with-comments" | "jsonc" | "toml";

export interface Client {
  label: string;
  /** `jsonc` also stands where we do not know that the client is stricter. */
  syntax: Syntax;
  /** The key that holds the servers. */
  serversKey: string;
  /** The `type` that an entry must have. `local` entries hold their command line as one list. */
  entryType?: "stdio" | "local";
  /** Relative to the project, best first. */
  projectFiles: string[];
}

const usual = {
  syntax: "jsonc",
  serversKey: "mcpServers",
  projectFiles: [],
} satisfies Partial<Client>;

const TABLE = {
  "claude-code": { ...usual, label: "Claude Code", syntax: "json", projectFiles: [".mcp.json"] },
  "claude-desktop": { ...usual, label: "Claude Desktop" },
  cursor: { ...usual, label: "Cursor", entryType: "stdio", projectFiles: [".cursor/mcp.json"] },
  codex: {
    label: "Codex",
    syntax: "toml",
    serversKey: "mcp_servers",
    projectFiles: [".codex/config.toml"],
  },
  "gemini-cli": {
    ...usual,
    label: "Gemini CLI",
    syntax: "json-with-comments",
    projectFiles: [".gemini/settings.json"],
  },
  antigravity: { ...usual, label: "Antigravity", projectFiles: [".agents/mcp_config.json"] },
  windsurf: { ...usual, label: "Windsurf" },
  vscode: {
    ...usual,
    label: "VS Code",
    serversKey: "servers",
    entryType: "stdio",
    projectFiles: [".vscode/mcp.json"],
  },
  cline: { ...usual, label: "Cline" },
  roo: { ...usual, label: "Roo Code", projectFiles: [".roo/mcp.json"] },
  zed: {
    ...usual,
    label: "Zed",
    serversKey: "context_servers",
    projectFiles: [".zed/settings.json"],
  },
  opencode: {
    ...usual,
    label: "OpenCode",
    serversKey: "mcp",
    entryType: "local",
    projectFiles: ["opencode.json", "opencode.jsonc"],
  },
} satisfies Record<string, Client>;

export type ClientId = keyof typeof TABLE;
export const CLIENTS: Record<ClientId, Client> = TABLE;
export const CLIENT_IDS = Object.keys(TABLE) as ClientId[];
