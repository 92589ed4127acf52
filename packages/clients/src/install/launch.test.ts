import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { scratchFolder, writeFiles } from "@x/testing";
import { expect, test } from "vitest";
import { thisMachine } from "../machine.ts";
import { makeCopies, planLaunch } from "./launch.ts";

function setUp(files, node = "bin/node") {
  const home = scratchFolder();
  writeFiles(home, { [node]: "binary", ...files });
  return { home, machine: { ...thisMachine(), home, env: {}, node: join(home, node) } };
}

test("an app in a lasting place is used where it is, not through its link", () => {
  const { home, machine } = setUp({ "app/dist/cli.js": "" });
  symlinkSync(join(home, "app/dist/cli.js"), join(home, "bin/app"));
  expect(planLaunch("app", join(home, "bin/app"), machine)).toEqual({
    node: machine.node,
    script: join(home, "app/dist/cli.js"),
    copies: [],
  });
});

test("an app from the npx cache still opens SQLite once the cache is gone", () => {
  const modules = ".npm/_npx/1f/node_modules";
  const dist = `${modules}/@x/calyx-mcp/dist`;
  const { home, machine } = setUp({
    [`${dist}/cli.js`]: 'await import("./chunks/a.js");',
    [`${dist}/chunks/a.js`]:
      'import Database from "better-sqlite3"; console.log(new Database(":memory:").prepare("select 6 * 7").pluck().get());',
  });
  const store = createRequire(import.meta.url).resolve("@x/store/errors");
  symlinkSync(
    dirname(createRequire(store).resolve("better-sqlite3/package.json")),
    join(home, modules, "better-sqlite3"),
  );
  const plan = () => planLaunch("calyx-mcp", join(home, dist, "cli.js"), machine);

  const launch = plan();
  makeCopies(launch);
  expect(plan()).toEqual({ ...launch, copies: [] });
  writeFiles(home, { [`${dist}/new.js`]: "" });
  expect(plan().copies[0].files.size).toBe(1);

  rmSync(join(home, ".npm"), { recursive: true });
  expect(launch.script).toBe(join(home, ".hindbrain/apps/calyx-mcp/dist/cli.js"));
  expect(execFileSync(process.execPath, [launch.script], { encoding: "utf8", env: {} })).toBe(
    "42\n",
  );
});

test.each([
  ".nvm/versions/node/v22.1.0/bin/node",
  ".local/share/fnm/node-versions/v22.1.0/installation/bin/node",
  ".volta/tools/image/node/22.1.0/bin/node",
  ".asdf/installs/nodejs/22.1.0/bin/node",
  ".local/share/mise/installs/node/22.1.0/bin/node",
  "AppData/Roaming/nvm/v22.1.0/node.exe",
])("%s is copied", (node) => {
  const { home, machine } = setUp({ "cli.js": "" }, node);
  const launch = planLaunch("app", join(home, "cli.js"), machine);
  makeCopies(launch);
  expect(dirname(dirname(launch.node))).toBe(join(home, ".hindbrain/node"));
  expect(readFileSync(launch.node, "utf8")).toBe("binary");
  expect(statSync(launch.node).mode & 0o100).toBe(0o100);
});

test("Homebrew's Node is named by its link", () => {
  const { home, machine } = setUp({ "cli.js": "" }, "brew/Cellar/node@22/22.1.0_1/bin/node");
  mkdirSync(join(home, "brew/opt"));
  symlinkSync(join(home, "brew/Cellar/node@22/22.1.0_1"), join(home, "brew/opt/node@22"));
  expect(planLaunch("app", join(home, "cli.js"), machine)).toMatchObject({
    node: join(home, "brew/opt/node@22/bin/node"),
    copies: [],
  });
});
