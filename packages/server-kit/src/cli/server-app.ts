import { realpathSync } from "node:fs";
import { InputError } from "@x/store/errors";
import type { Command, OptionValues } from "commander";
import type { ServerDefinition } from "../mcp/definition.ts";
import { commaList, parsePort } from "./options.ts";
import { note } from "./output.ts";
import { type ProgramOptions, runProgram } from "./program.ts";
import { untilStopped } from "./signals.ts";

export interface AppOptions<Flags, Context> extends Omit<ProgramOptions, "withoutCommand"> {
  /** The server's name in clients' config files, such as `calyx`. */
  serverName: string;
  /** Loads the server, given the program's options. Import it lazily: commands do not need it. */
  server(flags: Flags): Promise<ServerDefinition<Context>>;
  /** The options of this call that `install` should write into the client's config. */
  serverArguments?(flags: Flags): string[];
}

interface ServeFlags {
  http?: boolean;
  port?: number;
  host?: string;
  allowHost?: string[];
}

/** Runs one of the four servers' command lines: its own commands, and those that all share. */
export function runApp<Flags extends OptionValues, Context>(
  app: AppOptions<Flags, Context>,
): Promise<void> {
  return runProgram({
    ...app,
    commands(program) {
      app.commands(program);
      program
        .command("mcp")
        .description("serve MCP on stdio, or over HTTP")
        .option("--http", "serve Streamable HTTP at /mcp, with HINDBRAIN_TOKEN or a new token")
        .option("--port <n>", "the port (default: any free one)", parsePort)
        .option("--host <address>", "the address to listen on (default: 127.0.0.1)")
        .option("--allow-host <name>", "another name by which clients reach the server", commaList)
        .action((flags: ServeFlags) => serve(() => app.server(program.opts<Flags>()), flags));
      addInstallCommand(program, "install", app);
      addInstallCommand(program, "uninstall", app);
    },
    async withoutCommand(program) {
      if (process.stdin.isTTY) program.outputHelp();
      else await serve(() => app.server(program.opts<Flags>()), {});
    },
  });
}

async function serve<Context>(
  load: () => Promise<ServerDefinition<Context>>,
  { http, port, host, allowHost }: ServeFlags,
): Promise<void> {
  if (!http) {
    if (port !== undefined || host || allowHost) {
      throw new InputError("usage", "--port, --host and --allow-host need --http.");
    }
    const [definition, { serveStdio }] = await Promise.all([load(), import("../mcp/stdio.ts")]);
    return serveStdio(definition);
  }
  const { serveHttp } = await import("../mcp/streamable-http.ts");
  const { makeToken } = await import("../http/guards.ts");
  const token = process.env.HINDBRAIN_TOKEN || makeToken();
  const stopped = untilStopped();
  const where = { ports: [port ?? 0], host, allowedHosts: allowHost };
  const listener = await serveHttp(await load(), { ...where, token });
  const tokenLine = process.env.HINDBRAIN_TOKEN ? "" : `\nBearer token: ${token}`;
  note(`Serving MCP at ${listener.origin}/mcp${tokenLine}`);
  await stopped;
  await listener.close();
}

/** Adds `install` or `uninstall` for this one server, optionally under another name. */
export function addInstallCommand<Flags extends OptionValues>(
  program: Command,
  action: "install" | "uninstall",
  app: Pick<AppOptions<Flags, unknown>, "serverName" | "serverArguments">,
  name: string = action,
): Command {
  const isInstall = action === "install";
  const command = program
    .command(name)
    .description(`${isInstall ? "add this server to" : "remove this server from"} your MCP clients`)
    .option("--client <id>", "a client, such as claude-code or cursor (repeatable)", commaList)
    .option(
      "--target <name>",
      "a client by Calyx's name for it, without asking: claude is Claude Desktop, gemini is Antigravity, vscode is Roo Code and codeium is Windsurf (repeatable)",
      commaList,
    )
    .option("--all", "every client that is detected")
    .option("--scope <scope>", "user (default) or project")
    .option("-y, --yes", "do not ask")
    .option("--dry-run", "show the changes, and make none");
  if (isInstall) {
    command
      .option("--force", "replace another program's entry of the same name")
      .option("--status", "only show where it is installed")
      .option("--print", "print the entry for any other client");
  }
  return command.action(async () => {
    const { installServer, uninstallServer } = await import("@x/clients/commands");
    const server = {
      name: app.serverName,
      script: realpathSync(process.argv[1]!),
      args: app.serverArguments?.(program.opts<Flags>()),
    };
    const run = isInstall ? installServer : uninstallServer;
    process.exitCode = await run(server, command.optsWithGlobals());
  });
}
