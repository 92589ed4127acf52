// Records src/fixtures by running the real tools on a tiny project.
// Usage: tsx scripts/record-fixtures.ts NODE_MODULES FIXTURE...
// That folder holds the tools that come from npm. The others are on PATH.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { RUNNERS } from "./projects.ts";

/** `again` is `fail` from another folder, with its lines moved. `other` fails with other values. */
const SUMS = {
  pass: "a + b",
  fail: "a - b",
  again: "a - b",
  colour: "a - b",
  other: "a * b",
  broken: "a + )",
};

const moveLines = (text: string): string => text.replace(/^(?:<\?php|(?!-))/, "$&\n\n");

const nodeModules = resolve(process.argv[2]!);
for (const runner of process.argv.slice(3)) {
  const [project, command, colourFlags] = RUNNERS[runner]!;
  const recordings: Record<string, object> = {};
  for (const [name, sum] of Object.entries(SUMS)) {
    if (name === "colour" && colourFlags === undefined) continue;
    const folder = mkdtempSync(join(tmpdir(), "shop-"));
    symlinkSync(nodeModules, join(folder, "node_modules"));
    for (const [path, text] of Object.entries({ "package.json": "{}", ...project(sum) })) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), name === "again" ? moveLines(text) : text);
    }
    const line = name === "colour" ? command + colourFlags : command;
    const colour = name === "colour" ? { FORCE_COLOR: "1", TERM: "xterm" } : { NO_COLOR: "1" };
    const env = {
      HOME: process.env.HOME,
      PATH: `${nodeModules}/.bin:${process.env.PATH}`,
      LANG: "C.UTF-8",
      DOTNET_NOLOGO: "1",
      DO_NOT_TRACK: "1",
      DOTNET_CLI_TELEMETRY_OPTOUT: "1",
      DENO_NO_UPDATE_CHECK: "1",
      TURBO_TELEMETRY_DISABLED: "1",
      TURBO_NO_UPDATE_NOTIFIER: "1",
      NX_DAEMON: "false",
      NX_NO_CLOUD: "true",
      MISE_OFFLINE: "1",
      MISE_TRUSTED_CONFIG_PATHS: folder,
      npm_config_update_notifier: "false",
      ...colour,
    };
    const { stdout, status } = spawnSync("sh", ["-c", `exec 2>&1; ${line}`], { cwd: folder, env });
    const output = stdout
      .toString()
      .replaceAll(nodeModules, "/shop/node_modules")
      .replaceAll(process.env.HOME!, "/home/user")
      .replace(/[\w/]+(?=\/\.(?:rustup|pyenv)\/)/g, "/home/user")
      .replace(/hostname="[^"]*"/g, 'hostname="shop"');
    recordings[name] = { command: line, exitCode: status, output };
    rmSync(folder, { recursive: true });
  }
  const fixture = new URL(`../src/fixtures/${runner}.json`, import.meta.url);
  writeFileSync(fixture, `${JSON.stringify(recordings, null, 2)}\n`);
}
