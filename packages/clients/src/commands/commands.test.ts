import { execSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder, writeFiles } from "@x/testing";
import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { CLIENT_IDS, CLIENTS } from "../install/clients.ts";
import { thisMachine } from "../install/machine.ts";
import {
  formatRegistrations,
  installServer,
  installSuite,
  listRegistrations,
  suiteServers,
  uninstallServer,
  uninstallSuite,
} from "./index.ts";

/** A home folder that holds `files`, and the commands run in it. `answers` stand for a terminal. */
function setUp(files = {}, answers = undefined) {
  const [home, app] = [scratchFolder(), scratchFolder()];
  const script = join(app, "it's/hindbrain/dist/cli.js");
  const servers = suiteServers(script);
  writeFiles(
    "/",
    Object.fromEntries(
      [script, ...servers.map((server) => server.script)].map((path) => [
        path,
        "console.log(process.argv.slice(2).join())",
      ]),
    ),
  );
  writeFiles(home, files);
  mkdirSync(join(home, "project"), { recursive: true });
  const node = join(app, "node");
  symlinkSync(process.execPath, node);
  const machine = {
    ...thisMachine(),
    platform: "linux",
    home,
    node,
    cwd: join(home, "project"),
    env: { HINDBRAIN_DIR: join(app, "data") },
  };
  const out = [];
  const told = [];
  const confirm = answers && (async () => answers.shift()?.());
  const context = {
    machine,
    print: (text) => out.push(text),
    tell: (text) => told.push(text),
    confirm,
  };
  const read = (path) => readFileSync(join(home, path), "utf8");
  return {
    ...{ home, app, script, node, machine, context, out, told, read, calyx: servers[0] },
    json: (path) => parse(read(path)),
    tree: () =>
      Object.fromEntries(
        readdirSync(home, { recursive: true }).map((path) => [
          path,
          statSync(join(home, path)).isFile() && read(path),
        ]),
      ),
    install: async (flags) =>
      (await installSuite(script, { yes: true, ...flags }, context)).exitCode,
    uninstall: async (flags) =>
      (await uninstallSuite(script, { yes: true, ...flags }, context)).exitCode,
  };
}

const LIVED_IN = {
  ".claude.json": '{\n  "numStartups": 12345678901234567890,\n  "mcpServers": {}\n}',
  ".claude/settings.json":
    '{\n  "hooks": {\n    "PostToolUse": [\n      { "matcher": "Edit", "hooks": [{ "type": "command", "command": "fmt" }] }\n    ]\n  }\n}\n',
  ".codex/config.toml":
    '\uFEFF# mine\r\nmodel = "m"\r\n\r\n[mcp_servers.docs] # keep\r\ncommand = "docs"',
  ".cursor/mcp.json": '{"mcpServers":{"docs":{"url":"https://example.com//a"}}}',
  ".cursor/hooks.json": '{ "hooks": { "stop": [] } }',
  ".gemini/settings.json": '\uFEFF{\r\n\t// 設定\r\n\t"theme": "dark" /* yes */\r\n}\r\n',
  ".config/zed/settings.json": '// Zed\n{\n  "vim_mode": true,\n}\n',
  ".config/Code/User/mcp.json": "",
  ".config/opencode/opencode.jsonc":
    '{\n  "mcp": {\n    "servers": {\n      // none yet\n    }\n  }\n}\n',
};

describe("hindbrain install", () => {
  test.each([
    ["an empty home", {}, { client: CLIENT_IDS }],
    ["a lived-in home", LIVED_IN, { block: true }],
    [
      "a project",
      {},
      { scope: "project", client: CLIENT_IDS.filter((id) => CLIENTS[id].projectFiles.length) },
    ],
  ])(
    "in %s, twice changes nothing, and uninstall gives back every byte",
    async (_, files, flags) => {
      const { install, uninstall, tree, told } = setUp(files);
      const before = tree();
      expect(await install(flags)).toBe(0);
      const installed = tree();
      expect(installed).not.toEqual(before);
      expect(await install(flags)).toBe(0);
      expect(told.at(-1)).toContain("Already installed");
      expect(tree()).toEqual(installed);
      expect(await uninstall({ scope: flags.scope })).toBe(0);
      expect(tree()).toEqual(before);
    },
  );

  test("each client gets entries in its own form", async () => {
    const { install, json, read, node, script } = setUp(LIVED_IN);
    await install();
    const args = [join(dirname(script), "servers/synapsen-mcp/cli.js"), "--profile", "coding"];
    expect(Object.keys(json(".claude.json").mcpServers)).toEqual([
      "calyx",
      "synapse",
      "synapsen",
      "harness",
    ]);
    expect(json(".claude.json").mcpServers.synapsen).toEqual({ command: node, args });
    expect(json(".cursor/mcp.json").mcpServers.synapsen).toEqual({
      type: "stdio",
      command: node,
      args,
    });
    expect(json(".config/Code/User/mcp.json").servers.synapsen).toEqual({
      type: "stdio",
      command: node,
      args,
    });
    expect(json(".config/zed/settings.json").context_servers.synapsen).toEqual({
      command: node,
      args,
    });
    expect(json(".config/opencode/opencode.jsonc").mcp.servers.synapsen).toEqual({
      type: "local",
      command: [node, ...args],
    });
    expect(read(".codex/config.toml")).toContain(
      `[mcp_servers.synapsen]\r\ncommand = "${node}"\r\nargs = ["${args.join('", "')}"]`,
    );
    expect(json(".cursor/hooks.json")).toMatchObject({
      version: 1,
      hooks: { postToolUseFailure: [{ matcher: "Shell", timeout: 20 }] },
    });
    expect(json(".gemini/settings.json").hooks.AfterTool[0].hooks[0].timeout).toBe(20_000);
    const [theirs, ours] = json(".claude/settings.json").hooks.PostToolUse;
    expect(theirs.hooks[0].command).toBe("fmt");
    expect(execSync(ours.hooks[0].command, { encoding: "utf8" })).toBe(
      "hook,--client,claude-code\n",
    );
  });

  test("--block comes and goes", async () => {
    const { install, json, tree } = setUp(LIVED_IN);
    await install();
    const plain = tree();
    expect(json(".cursor/hooks.json").hooks.preToolUse).toBeUndefined();
    await install({ block: true });
    expect(json(".cursor/hooks.json").hooks.preToolUse[0].command).toMatch(
      / hook --client cursor --block$/,
    );
    await install();
    expect(tree()).toEqual(plain);
  });

  test("--only and --no-hooks narrow both ways", async () => {
    const { install, uninstall, json, read } = setUp(LIVED_IN);
    await install({ only: "calyx, harness", hooks: false });
    expect(read(".claude/settings.json")).toBe(LIVED_IN[".claude/settings.json"]);
    await install({ only: ["calyx"] });
    await uninstall({ only: "calyx" });
    expect(Object.keys(json(".claude.json").mcpServers)).toEqual(["harness"]);
    expect(json(".claude/settings.json").hooks.SessionStart).toHaveLength(1);
  });

  test("what the user adds later outlasts an update and an uninstall", async () => {
    const { install, uninstall, json, home, script, node } = setUp();
    await install({ client: ["cursor", "claude-code"] });
    const [servers, hooks, settings] = [
      ".cursor/mcp.json",
      ".cursor/hooks.json",
      ".claude/settings.json",
    ].map(json);
    const tuned = {
      type: "stdio",
      command: "/old/node",
      args: ["/old/apps/synapsen-mcp/dist/cli.js", "--profile", "kira"],
      env: { A: "1" },
    };
    Object.assign(servers.mcpServers, { synapsen: tuned, mine: { command: "x" } });
    hooks.hooks.sessionStart.push({ command: "hello" });
    settings.hooks.SessionStart[0].hooks.push({ command: "hello" });
    writeFiles(home, {
      ".cursor/mcp.json": JSON.stringify(servers),
      ".cursor/hooks.json": JSON.stringify(hooks),
      ".claude/settings.json": JSON.stringify(settings),
    });

    await install();
    expect(json(".cursor/mcp.json").mcpServers.synapsen).toEqual({
      ...tuned,
      command: node,
      args: [suiteServers(script)[2].script, "--profile", "kira"],
    });
    await uninstall();
    expect(json(".cursor/mcp.json")).toEqual({ mcpServers: { mine: { command: "x" } } });
    expect(json(".cursor/hooks.json")).toEqual({
      version: 1,
      hooks: { sessionStart: [{ command: "hello" }] },
    });
    expect(json(".claude/settings.json")).toEqual({
      hooks: { SessionStart: [{ hooks: [{ command: "hello" }] }] },
    });
  });

  test("without --yes or a terminal, and in a dry run, it only shows the plan", async () => {
    const { install, tree, out, app } = setUp(LIVED_IN);
    const before = tree();
    expect([await install({ yes: false }), await install({ dryRun: true, json: true })]).toEqual([
      0, 0,
    ]);
    expect(out[0]).toMatch(/^Claude Code .*\.claude\.json\n {2}add +calyx /);
    expect(JSON.parse(out[1]).applied).toBe(false);
    expect(tree()).toEqual(before);
    expect(existsSync(join(app, "data"))).toBe(false);
  });

  test("with no client it fails, and says what to do", async () => {
    const { install, told } = setUp();
    expect(await install()).toBe(1);
    expect(told[0]).toContain("--client");
  });

  test("the status names what is registered, and what is broken", async () => {
    const { install, script, machine, calyx } = setUp(LIVED_IN);
    await install({ client: ["cursor"] });
    await install({ client: ["zed"], scope: "project", only: "harness" });
    writeFiles("/", { [calyx.script]: null });
    const registrations = listRegistrations(script, machine);
    expect(registrations.filter(({ client }) => client === "cursor")).toMatchObject([
      {
        servers: { length: 4, 0: { ours: true, args: [calyx.script] } },
        problems: [expect.stringContaining("cli.js is gone")],
      },
      { hooks: { block: false, missingEvents: [] }, problems: [] },
    ]);
    expect(formatRegistrations(registrations)).toMatch(
      /Zed \(project\).*\n {2}harness [\s\S]*Codex .*\n {2}not installed[\s\S]*Not found: Claude Desktop/,
    );
  });
});

describe("a config file", () => {
  test("keeps its mode and its link, and is backed up privately", async () => {
    const { install, uninstall, home, read, out } = setUp({ "dotfiles/mcp.json": "{ }" });
    const [real, links] = [
      join(home, "dotfiles/mcp.json"),
      [".cursor/mcp.json", ".codeium/windsurf/mcp_config.json"],
    ];
    chmodSync(real, 0o640);
    for (const link of links) {
      mkdirSync(dirname(join(home, link)), { recursive: true });
      symlinkSync(real, join(home, link));
    }
    await install({ json: true });
    const { backup } = JSON.parse(out[0]).changes[0];
    expect([readFileSync(backup, "utf8"), statSync(backup).mode & 0o777]).toEqual(["{ }", 0o600]);
    expect([lstatSync(join(home, links[0])).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual(
      [true, 0o640],
    );
    await uninstall();
    expect(read("dotfiles/mcp.json")).toBe("{ }");
  });

  test("keeps its first backup and the last ten", async () => {
    const { install, uninstall, app } = setUp({ ".config/zed/settings.json": "{}" });
    for (let round = 0; round < 7; round++) await install().then(() => uninstall());
    const backups = readdirSync(join(app, "data/backups"), { recursive: true }).flatMap(
      (path) => /(\d+)-settings.json.bak/.exec(path)?.[1] ?? [],
    );
    expect(backups.map(Number).sort((a, b) => a - b)).toEqual([
      1, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14,
    ]);
  });

  test.each([
    ['{"mcpServers": {', 0o644, "Invalid JSON at line 1"],
    [Buffer.from("\uFEFF{}", "utf16le"), 0o644, "not UTF-8"],
    ["{}", 0o444, "read-only"],
  ])("%j is left untouched, while the others are done", async (content, mode, message) => {
    const { install, home, out, json } = setUp({
      ".cursor/mcp.json": content,
      ".claude.json": "{}",
    });
    chmodSync(join(home, ".cursor/mcp.json"), mode);
    expect(await install()).toBe(1);
    expect(out[0]).toContain(message);
    expect(readFileSync(join(home, ".cursor/mcp.json"))).toEqual(Buffer.from(content));
    expect(json(".claude.json").mcpServers.calyx).toBeDefined();
  });

  test("that its client writes while the user reads the plan loses nothing", async () => {
    const meanwhile = () => {
      writeFiles(world.home, { ".claude.json": '{"new": 1}' });
      return true;
    };
    const world = setUp({ ".claude.json": "{}" }, [meanwhile]);
    await world.install({ yes: false });
    expect(world.told[0]).toContain("add ");
    expect(world.json(".claude.json")).toMatchObject({ new: 1, mcpServers: { calyx: {} } });
  });
});

describe("another program's entry of our name", () => {
  const files = {
    ".cursor/mcp.json":
      '{"mcpServers": {"calyx": {/* old */ "command": "uvx", "args": ["calyx-mcp"], "env": {"CALYX_STORAGE_DIR": "/d"}}}}',
    ".codex/config.toml":
      '[mcp_servers.synapse]\ncommand = "node" # old\nargs = ["/lib/node_modules/synapse-mcp/dist/cli.js"]\nenv = { PATH = "/bin" }\n',
  };
  const flags = { hooks: false };

  test("stays without --force, and through an uninstall", async () => {
    const { install, uninstall, tree, out, json } = setUp(files);
    const before = tree();
    expect(await install(flags)).toBe(1);
    expect(out[0]).toContain("calyx: another program has this name (uvx calyx-mcp)");
    expect(json(".cursor/mcp.json").mcpServers).toMatchObject({
      calyx: { command: "uvx" },
      harness: {},
    });
    expect(await uninstall()).toBe(0);
    expect(tree()).toEqual(before);
  });

  test.each([
    ["--force", { force: true }, undefined],
    ["two answers", { yes: false }, [() => true, () => true]],
  ])("makes way for %s, hands over its variables, and comes back", async (_, consent, answers) => {
    const { install, uninstall, tree, json, read, node } = setUp(files, answers);
    const before = tree();
    expect(await install({ ...flags, ...consent })).toBe(0);
    expect(json(".cursor/mcp.json").mcpServers.calyx).toMatchObject({
      command: node,
      env: { CALYX_STORAGE_DIR: "/d" },
    });
    expect(read(".codex/config.toml")).toContain(
      'servers/synapse-mcp/cli.js"]\nenv = { PATH = "/bin" }',
    );
    await uninstall();
    expect(tree()).toEqual(before);
  });

  test.each([[[() => false, () => false]], [[() => undefined]]])(
    "saying no or cancelling changes nothing",
    async (answers) => {
      const { install, tree } = setUp(files, answers);
      const before = tree();
      expect(await install({ yes: false })).toBe(1);
      expect(tree()).toEqual(before);
    },
  );
});

describe("a server's own install", () => {
  test("with no terminal and no consent shows the status", async () => {
    const { calyx, context, tree, out } = setUp(LIVED_IN);
    const before = tree();
    expect(await installServer(calyx, {}, context)).toBe(0);
    expect(out[0]).toContain("not installed");
    expect(tree()).toEqual(before);
  });

  test("--all does the detected clients, with no hooks", async () => {
    const { calyx, context, tree, out } = setUp(LIVED_IN);
    const before = tree();
    await installServer(calyx, { all: true }, context);
    await installServer(calyx, { status: true, json: true }, context);
    const registered = JSON.parse(out[1]).filter(({ servers }) => servers.length > 0);
    expect(registered.map(({ client }) => client)).toEqual([
      "claude-code",
      "cursor",
      "codex",
      "gemini-cli",
      "vscode",
      "zed",
      "opencode",
    ]);
    expect(JSON.stringify(tree())).not.toContain("--client");
    await uninstallServer(calyx, { all: true }, context);
    expect(tree()).toEqual(before);
  });

  test.each([
    ["Claude", "claude-desktop"],
    ["gemini", "antigravity"],
    ["AGY", "antigravity"],
    ["codeium", "windsurf"],
    ["vscode", "roo"],
    ["codex", "codex"],
  ])("--target %s is %s", async (target, client) => {
    const { calyx, context, out } = setUp();
    await installServer(calyx, { target: [target], json: true }, context);
    expect(JSON.parse(out[0])).toMatchObject({
      applied: true,
      changes: [{ client, changed: true }],
    });
  });

  test("--print gives a snippet, and writes nothing", async () => {
    const { calyx, context, out, node, tree } = setUp();
    await installServer(calyx, { print: true }, context);
    await installServer(calyx, { print: true, client: ["codex"] }, context);
    expect(JSON.parse(out[0])).toEqual({
      mcpServers: { calyx: { command: node, args: [calyx.script] } },
    });
    expect(out[1]).toMatch(/^\[mcp_servers\.calyx\]\n/);
    expect(tree()).toEqual({ project: false });
  });

  test.each([
    [{ client: ["emacs"] }, 'not "emacs"'],
    [{ target: ["constructor"] }, "--target takes"],
    [{ client: [""], yes: true }, "needs a value"],
    [{ scope: "global" }, "user, project"],
    [{ client: ["cline"], scope: "project" }, "no project settings"],
    [{ all: true, target: ["zed"] }, "not both"],
  ])("%j is a usage error", async (flags, message) => {
    const { calyx, context } = setUp();
    await expect(installServer(calyx, flags, context)).rejects.toMatchObject({
      fault: "input",
      message: expect.stringContaining(message),
    });
  });
});
