// `hindbrain mcp` in a client's file of servers, and the move to it from the four full servers.
import type { Client } from "../clients/descriptor.ts";
import { CLIENTS } from "../clients/index.ts";
import type { Config } from "../config/config.ts";
import { LEAN_SERVER } from "../shipped.ts";
import type { ConfigFile } from "./locations.ts";
import type { Request, SuiteRequest } from "./request.ts";
import {
  addServer,
  findAdditions,
  readServer,
  removeServer,
  type Server,
} from "./server-entries.ts";
import type { Step } from "./steps.ts";

export function leanServer(script: string, args?: string[]): Server {
  return { name: LEAN_SERVER, script, args, sharesStores: true };
}

/** The hooks that the client will have once the request is done. */
export type HooksAfter = "none" | "any" | "needing the server";

/** Edits a file of servers as `hindbrain install` or `uninstall` asks. */
export function editSuite(
  config: Config,
  file: ConfigFile,
  request: Request & { suite: SuiteRequest },
  hooks: HooksAfter,
): (Step | undefined)[] {
  const { action, node, servers, force, suite } = request;
  const client = CLIENTS[file.client];
  const lacks = [hooks === "none" && "--no-hooks", !file.edition.skills && "--no-skill"];
  const args = ["mcp", "--client", file.client, ...lacks.filter((flag) => flag !== false)];
  const lean = leanServer(suite.script, args);

  if (suite.lean === "add") {
    const added = addServer(config, client, lean, node, force);
    if (added.action === "conflict") return [added];
    return [added, ...servers.map((server) => retire(config, client, server, request))];
  }
  const steps = servers.map((server) =>
    action === "install"
      ? addServer(config, client, server, node, force)
      : removeServer(config, client, server),
  );
  if (suite.lean === "leave" || !readServer(config, client, lean)?.ours) return steps;
  if (hooks === "needing the server") {
    return [...steps, { name: lean.name, action: "keep", reason: "the hooks run in it" }];
  }
  const isUninstall = action === "uninstall";
  return [...steps, (isUninstall ? removeServer : retire)(config, client, lean, request)];
}

/** Takes out an entry that the new choice of tools replaces, unless that would lose something. */
function retire(
  config: Config,
  client: Client,
  server: Server,
  { node, suite }: Request & { suite: SuiteRequest },
): Step | undefined {
  const entry = readServer(config, client, server);
  // What a server's own `install` registered was asked for by name.
  const isFromSuite = /[\\/](?:dist[\\/]servers[\\/][^\\/]+|hindbrain[\\/]dist)[\\/]cli\.js$/;
  if (!entry?.ours) return undefined;
  if (entry.args[0] !== server.script && !isFromSuite.test(entry.args[0]!)) return undefined;
  const additions = findAdditions(config, client, server, suite.isCarried);
  if (additions.length === 0) return removeServer(config, client, server);
  const { command } = addServer(config, client, server, node, false);
  return { name: server.name, action: "keep", command, reason: `it has ${additions.join(", ")}` };
}
