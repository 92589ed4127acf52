import { describe, expect, test } from "vitest";
import { LIVED_IN, setUp } from "../../fixtures/scratch-home.ts";
import { installServer, uninstallServer } from "./index.ts";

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

  test("keeps an entry's arguments until it is given others", async () => {
    const { calyx, context, json } = setUp();
    const argsAfter = async (args) => {
      await installServer(
        { name: "calyx", script: calyx.script, args },
        { target: ["cursor"] },
        context,
      );
      return json(".cursor/mcp.json").mcpServers.calyx.args.slice(1);
    };
    expect([await argsAfter(["-a"]), await argsAfter([]), await argsAfter(["-b"])]).toEqual([
      ["-a"],
      ["-a"],
      ["-b"],
    ]);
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
    [{ client: [], yes: true }, "needs a value"],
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
