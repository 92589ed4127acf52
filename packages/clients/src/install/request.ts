import type { ClientId } from "../clients/index.ts";
import type { Server } from "./server-entries.ts";

export interface Request {
  action: "install" | "uninstall";
  node: string;
  /** The full servers to add or remove. */
  servers: Server[];
  /** Replace other programs' entries that have our names. */
  force: boolean;
  /** What `hindbrain` asks beyond that. One server's own app asks nothing more. */
  suite?: SuiteRequest;
}

export interface SuiteRequest {
  /** Hindbrain's `cli.js`. */
  script: string;
  /** What becomes of `hindbrain mcp` and the skill. To add them is also to retire `servers`. */
  lean: "add" | "remove" | "leave";
  /** Whether the hooks are added or removed too. */
  hooks: boolean;
  /** Run every hook as a command, even where the server could take it. */
  commandHooks: boolean;
  blocks(client: ClientId): boolean;
  /** Whether the settings will say what this variable of an entry says. */
  isCarried(variable: string, value: string): boolean;
}
