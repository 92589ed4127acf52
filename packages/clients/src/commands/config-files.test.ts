import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { writeFiles } from "@x/testing";
import { describe, expect, test } from "vitest";
import { setUp } from "../../fixtures/scratch-home.ts";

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

  test("is restored from a receipt of version 1, and left alone under a newer one", async () => {
    const { install, uninstall, app, read, out } = setUp({ ".config/zed/settings.json": "{}" });
    await install({ tools: "all" });
    const backups = join(app, "data/backups");
    const receipt = join(readdirSync(backups)[0], "receipt.json");
    const originals = {
      '["context_servers"]': null,
      '["context_servers","calyx"]': '{"command":"uvx"}',
    };

    writeFiles(backups, { [receipt]: JSON.stringify({ version: 2, originals }) });
    expect([await uninstall(), out.at(-1)]).toEqual([1, expect.stringContaining("newer version")]);
    writeFiles(backups, { [receipt]: JSON.stringify({ version: 1, originals }) });
    await uninstall();
    expect(read(".config/zed/settings.json")).toBe(
      '{\n  "context_servers": {\n    "calyx": {"command":"uvx"}\n  }\n}',
    );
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
    expect(json(".claude.json").mcpServers.hindbrain).toBeDefined();
  });

  test("that its client writes while the user reads the plan loses nothing", async () => {
    const meanwhile = () => {
      writeFiles(world.home, { ".claude.json": '{"new": 1}' });
      return true;
    };
    const world = setUp({ ".claude.json": "{}" }, [meanwhile]);
    await world.install({ yes: false });
    expect(world.told[0]).toContain("add ");
    expect(world.json(".claude.json")).toMatchObject({ new: 1, mcpServers: { hindbrain: {} } });
  });
});

describe("another program's entry of our name", () => {
  const files = {
    ".cursor/mcp.json":
      '{"mcpServers": {"calyx": {/* old */ "command": "uvx", "args": ["calyx-mcp"], "env": {"CALYX_STORAGE_DIR": "/d"}}}}',
    ".codex/config.toml":
      '[mcp_servers.synapse]\ncommand = "node" # old\nargs = ["/lib/node_modules/synapse-mcp/dist/cli.js"]\nenv = { PATH = "/bin" }\n',
  };
  const flags = { hooks: false, tools: "all" };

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
    expect(read(".codex/config.toml")).toContain('"CODEX_HOME"]\nenv = { PATH = "/bin" }');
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
