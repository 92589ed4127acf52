// A scratch home and repository for one client, and the only way in which a client is started.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Driver } from "./driver.ts";
import { CACHE, packageFolder } from "./install.ts";
import { type Job, Run, type Script } from "./run.ts";
import { SHOP } from "./shop.ts";

const execute = promisify(execFile);
const nearby = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const BUILT_CLI = nearby("../../apps/hindbrain/dist/cli.js");
const TSX = createRequire(import.meta.url).resolve("tsx");
const PATH = [dirname(process.execPath), "/usr/bin", "/bin"].join(":");

/** Text, or a value to write as JSON, by relative path. */
type Files = Record<string, string | object>;

interface StartOptions extends Script {
  env?: Record<string, string>;
}

export class Stage {
  readonly root: string = mkdtempSync(join(CACHE, "stage-"));
  readonly home: string = join(this.root, "home");
  readonly project: string = join(this.home, "project");
  #starts = 0;

  private constructor(
    readonly driver: Driver,
    readonly cli: string,
  ) {}

  /** The client is set up, and Hindbrain is not yet installed. */
  static async create(driver: Driver, cli: string = BUILT_CLI): Promise<Stage> {
    const stage = new Stage(driver, cli);
    mkdirSync(join(stage.root, "tmp"));
    stage.writeProject(SHOP);
    stage.writeHome({
      ".gitconfig": "[user]\nname = Test\nemail = test@example.com\n",
      // On a busy machine, a notice could otherwise miss its event. No learner may outlive a test.
      ".hindbrain/settings.json": { deadline: 7000, learn: false },
      ".npmrc": "update-notifier=false\n",
    });
    await stage.git("init", "--initial-branch=main");
    await stage.commit();
    await driver.setUp(stage);
    return stage;
  }

  writeHome(files: Files): void {
    write(this.home, files);
  }

  writeProject(files: Files): void {
    write(this.project, files);
  }

  read(path: string): string {
    return readFileSync(join(this.project, path), "utf8");
  }

  async git(...args: string[]): Promise<void> {
    await execute("git", args, this.#local());
  }

  async commit(): Promise<void> {
    await this.git("add", "--all");
    await this.git("commit", "--message", "Start");
  }

  hindbrain(...args: string[]): Promise<{ code: number; stdout: string; stderr: string }> {
    return execute(process.execPath, [this.cli, ...args], this.#local()).then(
      (printed) => ({ code: 0, ...printed }),
      ({ code, stdout, stderr }) => ({ code, stdout, stderr }),
    );
  }

  /** `hindbrain install`, and nothing that the person has to do after it. */
  async install(...flags: string[]): Promise<void> {
    const done = await this.hindbrain("install", "--yes", "--client", this.driver.id, ...flags);
    if (done.code !== 0) throw new Error(`The install failed:\n${done.stdout}${done.stderr}`);
  }

  async connect(...flags: string[]): Promise<void> {
    await this.install(...flags);
    await this.driver.approve?.(this);
  }

  /** One headless session. */
  run(options: StartOptions & { args?: string[] }): Promise<Run> {
    return this.start([...this.driver.args("Fix the cart."), ...(options.args ?? [])], options);
  }

  /** Starts the client with an empty environment, where loopback is the whole network. */
  async start(args: string[], { env, ...script }: StartOptions = {}): Promise<Run> {
    const { driver, project, cli } = this;
    const argv = [...driver.program(packageFolder(driver)), ...args];
    const job: Job = { ...script, client: driver.id, project, cli, argv };
    const name = join(this.root, `start-${++this.#starts}`);
    const [jobFile, outcomeFile] = [`${name}.job.json`, `${name}.json`];
    writeFileSync(jobFile, JSON.stringify(job));
    const tmp = join(this.root, "tmp");
    const variables = { ...driver.env, ...env, PATH, HOME: this.home, TMPDIR: tmp };
    await execute(
      "unshare",
      [
        process.getuid?.() === 0 ? "-n" : "-rn",
        ...["sh", "-c", 'ip link set lo up && exec env -i "$@"', "sh"],
        ...Object.entries({ ...variables, CLAUDE_CODE_TMPDIR: tmp }).map((pair) => pair.join("=")),
        ...[process.execPath, "--import", TSX, nearby("inside.ts"), jobFile, outcomeFile],
      ],
      { cwd: project, env: { PATH: `${PATH}:/usr/sbin:/sbin` } },
    );
    return new Run(JSON.parse(readFileSync(outcomeFile, "utf8")));
  }

  /** A failure names this stage, which the caller then leaves to be looked at. */
  async keepOnFailure(check: () => unknown): Promise<void> {
    try {
      await check();
    } catch (error) {
      (error as Error).message += `\nThe requests are in ${this.root}`;
      throw error;
    }
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 10 });
  }

  #local(): { cwd: string; env: NodeJS.ProcessEnv } {
    return { cwd: this.project, env: { PATH, HOME: this.home } };
  }
}

function write(root: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content, null, 2));
  }
}
