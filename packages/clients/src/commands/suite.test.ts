import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { changeSettings } from "@x/store/settings";
import { writeFiles } from "@x/testing";
import { describe, expect, test } from "vitest";
import { LIVED_IN, setUp } from "../../fixtures/scratch-home.ts";
import { CLIENT_IDS, CLIENTS } from "../clients/index.ts";
import { formatRegistrations } from "./index.ts";
import { suiteServers } from "./suite.ts";

describe("hindbrain install", () => {
  test.each([
    ["an empty home", {}, { client: CLIENT_IDS }],
    ["a lived-in home", LIVED_IN, { block: true }],
    ["a home with all tools", LIVED_IN, { tools: "all" }],
    ["a project", {}, { scope: "project", client: CLIENT_IDS.filter((id) => CLIENTS[id].project) }],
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
    await install({ tools: "all" });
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

  test("--block is a setting of each client and scope, and leaves Codex's hooks as they are", async () => {
    const { install, json, read, tree, setting, out } = setUp(LIVED_IN);
    const project = { id: "p1" };
    await install();
    const [plain, trusted] = [tree(), read(".codex/hooks.json")];
    await install({ block: true, client: ["codex", "cursor"] });
    expect(read(".codex/hooks.json")).toBe(trusted);
    expect(json(".cursor/hooks.json").hooks.preToolUse).toHaveLength(1);
    expect(setting("block", { client: "codex" })).toBe(true);
    expect(setting("block", { client: "claude-code" })).toBe(false);
    await install();
    expect(out.at(-1)).toContain("Codex had --block");
    expect(tree()).toEqual(plain);
    await install({ block: true, client: ["codex"], scope: "project" });
    expect(setting("block", { client: "codex", project })).toBe(true);
    expect(setting("block", { client: "codex" })).toBe(false);
  });

  test("the plan says what is recorded, and a choice that was made stands", async () => {
    const { install, setting, out } = setUp(LIVED_IN);
    await install({ client: ["zed"] });
    await install({ hooks: false });
    await install({ dryRun: true });
    expect(out.at(-1)).toMatch(/set +record on\n.*each prompt's first/);
    expect(setting("record")).toBe(false);
    await install();
    expect(setting("record")).toBe(true);
    changeSettings({ key: "record", value: false });
    await install();
    expect(setting("record")).toBe(false);
  });

  test("--only and --no-hooks narrow both ways", async () => {
    const { install, uninstall, json, read } = setUp(LIVED_IN);
    await install({ only: ["calyx", "Harness"], hooks: false });
    expect(read(".claude/settings.json")).toBe(LIVED_IN[".claude/settings.json"]);
    await install({ only: ["calyx"] });
    await uninstall({ only: ["calyx"] });
    expect(Object.keys(json(".claude.json").mcpServers)).toEqual(["harness"]);
    expect(json(".claude/settings.json").hooks.SessionStart).toHaveLength(1);
  });

  test("what the user adds later outlasts an update and an uninstall", async () => {
    const { install, uninstall, json, home, script, node } = setUp();
    await install({ client: ["cursor", "claude-code"], tools: "all" });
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

    await install({ tools: "all" });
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
    expect(out[0]).toMatch(/^Claude Code .*\.claude\.json\n {2}add +hindbrain /);
    expect(JSON.parse(out[1]).applied).toBe(false);
    expect(tree()).toEqual(before);
    expect(existsSync(join(app, "data"))).toBe(false);
  });

  test("with no client it fails, and says what to do", async () => {
    const { install, told } = setUp();
    expect(await install()).toBe(1);
    expect(told[0]).toContain("--client");
  });

  test("another program's private entry in Claude Code is reported where it hides ours", async () => {
    const { install, registrations, machine, home, calyx, out, json } = setUp();
    const theirs = { mcpServers: { synapse: { command: "their-synapse" } } };
    const projects = {
      [machine.cwd]: theirs,
      [join(home, "gone")]: theirs,
      [home]: { mcpServers: { calyx: { command: "node", args: [calyx.script] }, docs: {} } },
    };
    writeFiles(home, { ".claude.json": JSON.stringify({ projects }) });
    const problems = () => registrations().flatMap((file) => file.problems);
    const shadow = `In ${machine.cwd}, a private entry (their-synapse) hides our synapse. Run \`claude mcp remove synapse --scope local\` there.`;

    expect(problems()).toEqual([]);
    expect(await install({ scope: "project", tools: "all" })).toBe(0);
    expect(out[0]).toContain(`warning   ${shadow}`);
    expect(problems()).toEqual([shadow]);
    await install({ tools: "all" });
    expect(problems()).toEqual([shadow, shadow]);
    expect(json(".claude.json").projects).toEqual(projects);
  });

  test("the status names what is registered, and what is broken", async () => {
    const { install, calyx, ...home } = setUp(LIVED_IN);
    await install({ client: ["cursor"], tools: "all" });
    await install({ client: ["zed"], scope: "project", only: ["harness"] });
    writeFiles("/", { [calyx.script]: null });
    const registrations = home.registrations();
    expect(registrations.filter(({ client }) => client === "cursor")).toMatchObject([
      {
        servers: { length: 4, 0: { ours: true, args: [calyx.script] } },
        problems: [expect.stringContaining("cli.js is gone")],
      },
      { hooks: { block: false, missingEvents: [] }, problems: [] },
      { skill: false },
    ]);
    expect(formatRegistrations(registrations)).toMatch(
      /Zed \(project\).*\n {2}harness [\s\S]*Codex .*\n {2}not installed[\s\S]*Not found: Claude Desktop/,
    );
  });
});
