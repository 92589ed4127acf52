import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type CommentPlace, walk } from "@x/mindmap";
import { MindmapStore } from "@x/mindmap/node";
import { runGit } from "@x/workspace";
import { ownScript } from "../commands/servers.ts";
import { FILES, type Replacement } from "./shop.ts";

const SESSION = { client: "claude-code", id: "demo" };

/** A scratch home and repository, and a stand-in for an agent's client that calls the real hook. */
export class Stage {
  readonly #folder = realpathSync(mkdtempSync(join(tmpdir(), "hindbrain-demo-")));
  readonly root: string = join(this.#folder, "shop");
  readonly maps: string = join(this.#folder, "home/.synapse/data");
  readonly #env = environmentAt(join(this.#folder, "home"));
  #calls = 0;

  constructor() {
    process.on("exit", () => rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 }));
  }

  async setUp(): Promise<void> {
    for (const [path, text] of Object.entries(FILES)) this.write(path, text);
    // Explains a missing git. The rest runs in the scratch home, away from the user's git hooks.
    await runGit(this.root, ["--version"]);
    this.#git("init", "--initial-branch=main");
    this.commit("Add the cart");
    this.#git("switch", "--create", "checkout");
    this.hindbrain("config", "record", "on");
  }

  commit(subject: string): void {
    this.#git("add", ".");
    this.#git("-c", "user.name=Demo", "-c", "user.email=demo@example.com", "commit", "-m", subject);
  }

  /** Each of the agent's moves gives what the hook said to it. */
  prompt(prompt: string): string {
    return this.#hook("UserPromptSubmit", { prompt });
  }

  /** What is said at a stop is for the person, unless it makes the agent go on. */
  stop(): string {
    return this.#hook("Stop", {});
  }

  /** Really runs the tests. */
  runTests(): { passed: boolean; told: string } {
    const started = Date.now();
    const options = { cwd: this.root, env: this.#env, encoding: "utf8" } as const;
    const { status, stdout } = spawnSync(process.execPath, ["--test"], options);
    const call = {
      ...this.#call("Bash", { command: "node --test" }),
      duration_ms: Date.now() - started,
    };
    const told =
      status === 0
        ? this.#hook("PostToolUse", { ...call, tool_response: { stdout } })
        : this.#hook("PostToolUseFailure", { ...call, error: `Exit code ${status}\n${stdout}` });
    return { passed: status === 0, told };
  }

  edit(path: string, [from, to]: Replacement): string {
    const originalFile = this.read(path);
    const call = this.#call("Edit", {
      file_path: join(this.root, path),
      old_string: from,
      new_string: to,
    });
    this.write(path, originalFile.replace(from, to));
    return this.#hook("PostToolUse", { ...call, tool_response: { originalFile } });
  }

  /** As the person does in the viewer, on the latest task. */
  async comment(text: string, at: CommentPlace): Promise<void> {
    const maps = new MindmapStore({ folder: this.maps });
    const { id } = (await maps.ofSession(SESSION))!;
    const nodeId = walk(await maps.get(id)).at(-1)!.node.id;
    await maps.edit(id, { op: "comment", nodeId, text, at }, { actor: "person" });
    await maps.close();
  }

  read(path: string): string {
    return readFileSync(join(this.root, path), "utf8");
  }

  write(path: string, text: string): void {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    writeFileSync(join(this.root, path), text);
  }

  hindbrain(...args: string[]): string {
    return this.#run(process.execPath, [ownScript(), ...args]);
  }

  /** Serves the review until Ctrl+C. It has the user's own environment, in which to find a browser. */
  openViewer(): void {
    const env = { ...process.env, SYNAPSE_DATA_DIR: this.maps };
    spawnSync(process.execPath, [ownScript(), "synapse", "viewer", "--open"], {
      cwd: this.#folder,
      env,
      stdio: "inherit",
    });
  }

  /** Sends one event as Claude Code does. */
  #hook(event: string, fields: object): string {
    const input = JSON.stringify({
      hook_event_name: event,
      session_id: SESSION.id,
      cwd: this.root,
      ...fields,
    });
    const args = [ownScript(), "hook", "--client", SESSION.client];
    const reply = JSON.parse(this.#run(process.execPath, args, input) || "{}");
    return reply.hookSpecificOutput?.additionalContext ?? reply.reason ?? reply.systemMessage ?? "";
  }

  #call(tool: string, input: object): object {
    return { tool_name: tool, tool_input: input, tool_use_id: `call_${++this.#calls}` };
  }

  #git(...args: string[]): void {
    this.#run("git", args);
  }

  #run(program: string, args: string[], input?: string): string {
    return execFileSync(program, args, {
      cwd: this.root,
      env: this.#env,
      input,
      encoding: "utf8",
      stdio: "pipe",
    });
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
