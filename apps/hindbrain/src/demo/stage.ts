import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { suiteServers } from "@x/clients/commands";
import { type Connection, startServer } from "@x/server-kit/client";
import { runGit } from "@x/workspace";
import { ownScript } from "../commands/servers.ts";
import { FILES, type Replacement } from "./shop.ts";

/** A scratch home and repository, and a stand-in for an agent's client that calls the real hook. */
export class Stage {
  readonly #folder = realpathSync(mkdtempSync(join(tmpdir(), "hindbrain-demo-")));
  readonly root: string = join(this.#folder, "shop");
  readonly env: NodeJS.ProcessEnv = environmentAt(join(this.#folder, "home"));
  readonly maps: string = join(this.#folder, "home/.synapse/data");
  readonly #connections: Connection[] = [];
  #calls = 0;

  constructor() {
    process.on("exit", () => rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 }));
  }

  async createRepository(): Promise<void> {
    for (const [path, text] of Object.entries(FILES)) {
      mkdirSync(dirname(join(this.root, path)), { recursive: true });
      writeFileSync(join(this.root, path), text);
    }
    // Explains a missing git. The rest runs in the scratch home, away from the user's git hooks.
    await runGit(this.root, ["--version"]);
    const author = ["-c", "user.name=Demo", "-c", "user.email=demo@example.com"];
    for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Add the cart"]]) {
      execFileSync("git", args, { cwd: this.root, env: this.env, stdio: "pipe" });
    }
  }

  async start(name: string): Promise<Connection> {
    const { script, args } = suiteServers(ownScript()).find((server) => server.name === name)!;
    const connection = await startServer(script, { args, cwd: this.root, env: this.env });
    this.#connections.push(connection);
    return connection;
  }

  /** Really runs the tests. Gives the result, and what the hook told the agent. */
  runTests(): { passed: boolean; told: string } {
    const { status, stdout } = spawnSync(process.execPath, ["--test"], {
      cwd: this.root,
      env: this.env,
      encoding: "utf8",
    });
    const call = this.#call("Bash", { command: "node --test" });
    const told =
      status === 0
        ? this.hook("PostToolUse", { ...call, tool_response: { stdout } })
        : this.hook("PostToolUseFailure", { ...call, error: `Exit code ${status}\n${stdout}` });
    return { passed: status === 0, told };
  }

  /** Makes an edit, unless the hook objects to it. Gives what the hook told the agent. */
  edit(path: string, [from, to]: Replacement): string {
    const file = join(this.root, path);
    const call = this.#call("Edit", { file_path: file, old_string: from, new_string: to });
    const warning = this.hook("PreToolUse", call);
    if (warning) return warning;
    writeFileSync(file, this.read(path).replace(from, to));
    return this.hook("PostToolUse", { ...call, tool_response: {} });
  }

  read(path: string): string {
    return readFileSync(join(this.root, path), "utf8");
  }

  /** Sends one event as Claude Code does. */
  hook(event: string, fields: object): string {
    const input = JSON.stringify({
      hook_event_name: event,
      session_id: "demo",
      cwd: this.root,
      ...fields,
    });
    const args = [ownScript(), "hook", "--client", "claude-code"];
    const reply = execFileSync(process.execPath, args, { input, env: this.env, encoding: "utf8" });
    return reply && JSON.parse(reply).hookSpecificOutput.additionalContext;
  }

  async close(): Promise<void> {
    await Promise.all(this.#connections.map((connection) => connection.close()));
  }

  #call(tool: string, input: object): object {
    return { tool_name: tool, tool_input: input, tool_use_id: `call_${++this.#calls}` };
  }
}

/** Another home, and none of the user's settings or keys: each of those is set to `undefined`. */
function environmentAt(home: string): NodeJS.ProcessEnv {
  const isNeeded = (name: string): boolean =>
    /^(PATH|PATHEXT|SystemRoot|TMPDIR|TEMP|TZ|LD_LIBRARY_PATH)$/i.test(name);
  const entries = Object.entries(process.env).map(([name, value]) => [
    name,
    isNeeded(name) ? value : undefined,
  ]);
  return {
    ...Object.fromEntries(entries),
    HOME: home,
    USERPROFILE: home,
    HINDBRAIN_DEADLINE_MS: "60000",
    HINDBRAIN_LEARN: "off",
  };
}
