// Installs the product as users do, outside the checkout: each library and app from its
// tarball, and all commands from a git URL (which sees only what is committed).
import assert from "node:assert/strict";
import { readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { startServer } from "@x/server-kit/client";
import { type Package, ROOT, readPackages, SERVERS } from "./packages.ts";
import { run, scratch } from "./shell.ts";

/** For each server, a call that needs its store or its library. */
const FIRST_CALLS: Record<string, [tool: string, args: Record<string, unknown>]> = {
  "calyx-mcp": ["remember_code_outcome", { code: "total = a - b", outcome: "failure" }],
  "synapse-mcp": ["create_mindmap", { title: "Try it", workspacePath: ROOT }],
  "synapsen-mcp": ["state_event", { event: "task_success" }],
  "harness-mcp": ["code", { query: "a test fails one run in ten" }],
};

/** The README's recipe. pnpm would mend a manifest as it packs, and hide what npm's users get. */
function pack({ folder }: Package): string {
  const destination = scratch();
  run(ROOT, "npm", ["pack", `./${relative(ROOT, folder)}`, "--pack-destination", destination]);
  return join(destination, readdirSync(destination)[0]!);
}

function checkLibrary(library: Package): void {
  const project = scratch();
  const readme = readFileSync(join(library.folder, "README.md"), "utf8");
  const example = /```js\n(.*?)```/s.exec(readme)?.[1];
  run(project, "sh", ["-c", /```sh setup\n(.*?)```/s.exec(readme)?.[1] ?? ""]);
  assert(example, `${library.name}'s README has no example`);
  const { exports, peerDependencies = {} } = JSON.parse(
    readFileSync(join(library.folder, "package.json"), "utf8"),
  );
  const entries = Object.keys(exports).filter((entry) => !entry.endsWith(".json"));
  const imports = entries.map(
    (entry, at) => `export * as entry${at} from "@x/${library.name}${entry.slice(1)}";`,
  );
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(join(project, "example.js"), example);
  writeFileSync(join(project, "entries.ts"), imports.join("\n"));

  // A main entry must work with no addon installed.
  const needsAddon =
    example.includes(`@x/${library.name}/node`) && peerDependencies["better-sqlite3"];
  const addon = needsAddon ? ["better-sqlite3"] : [];
  run(project, "npm", ["install", pack(library), "@types/node@20", ...addon]);
  run(project, join(ROOT, "node_modules/.bin/tsc"), [
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "entries.ts",
  ]);
  // The example loads only some of the lazy chunks.
  const dist = join(project, "node_modules/@x", library.name, "dist");
  const chunks = readdirSync(dist).filter((name) => name.endsWith(".js"));
  const loads = chunks.map((name) => `await import("${pathToFileURL(join(dist, name))}");`);
  run(project, process.execPath, ["--input-type=module", "--eval", loads.join("")]);
  assert.notEqual(run(project, process.execPath, ["example.js"], { HOME: scratch() }), "");
}

/** Installs globally into a new prefix, and tries each of `commands` from there. */
async function checkCommands(source: string[], commands: readonly string[]): Promise<void> {
  const prefix = scratch();
  run(prefix, "npm", ["install", "--global", "--prefix", prefix, ...source]);
  for (const command of commands) {
    const bin = join(prefix, "bin", command);
    const env = { HOME: scratch(), EJENTUM_API_KEY: undefined };
    assert.match(run(prefix, bin, ["--help"], env), /Examples:/);
    if (command === "hindbrain") run(prefix, bin, ["demo"], env);
    if (!FIRST_CALLS[command]) continue;
    const server = await startServer(realpathSync(bin), { cwd: prefix, env });
    await server.text(...FIRST_CALLS[command]).finally(server.close);
  }
}

const only = process.argv.slice(2);
const isWanted = (name: string): boolean => only.length === 0 || only.includes(name);
for (const item of readPackages().filter(({ name }) => isWanted(name))) {
  if (item.kind === "library") checkLibrary(item);
  else if (item.kind === "app") await checkCommands([pack(item)], [item.name]);
  else continue;
  console.log(`ok: @x/${item.name} from its tarball`);
}
if (isWanted("git")) {
  const url = `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`;
  // A new user's cache is empty. Ours has pnpm in it, which would hide a failure to fetch that.
  const source = ["--cache", scratch(), "--install-links", url];
  await checkCommands(source, ["hindbrain", "synapsen", ...SERVERS]);
  console.log("ok: all commands from a git URL");
}
