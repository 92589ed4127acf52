import { mkdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "@x/testing";
import { describe, expect, test } from "vitest";
import { LIVED_IN, setUp } from "../../fixtures/scratch-home.ts";

const claude = { client: ["claude-code"] };
const SKILL = ".claude/skills/hindbrain/SKILL.md";

function typesOf({ hooks }) {
  return Object.fromEntries(
    Object.entries(hooks).map(([event, groups]) => [
      event,
      groups.flatMap((group) => group.hooks.map(({ type }) => type)).join(" "),
    ]),
  );
}

describe("the lean default", () => {
  test("one server, which is told what its client lacks", async () => {
    const { install, json, read, script, node } = setUp(LIVED_IN);
    await install();
    expect(json(".claude.json").mcpServers).toEqual({
      hindbrain: { command: node, args: [script, "mcp", "--client", "claude-code"] },
    });
    expect(read(SKILL)).toMatch(/^---\nname: hindbrain\n.*cli\.js' harness ask /s);
    const { args } = json(".config/zed/settings.json").context_servers.hindbrain;
    expect(args.slice(-2)).toEqual(["--no-hooks", "--no-skill"]);
    expect(read(".codex/config.toml")).toMatch(/env_vars = .*"SYNAPSE_DATA_DIR"/);
  });

  test("hooks go to the server only while there is one", async () => {
    const { install, json, home } = setUp();
    const types = () => typesOf(json(".claude/settings.json"));
    await install(claude);
    expect(types()).toMatchObject({
      PostToolUse: "mcp_tool",
      UserPromptSubmit: "command mcp_tool",
      SessionStart: "command",
      Stop: "command",
    });
    for (const flags of [{ tools: "all" }, { commandHooks: true }]) {
      await install({ ...claude, ...flags });
      expect(new Set(Object.values(types()))).toEqual(new Set(["command"]));
    }
    writeFiles(home, { ".claude.json": "{ broken" });
    expect(await install(claude)).toBe(1);
    expect(types().PostToolUse).toBe("command");
  });

  test("the server stays for hooks that are left as they are", async () => {
    const { install, uninstall, json, out } = setUp();
    await install(claude);
    await install({ ...claude, tools: "all", hooks: false });
    await uninstall({ hooks: false });
    expect(out.at(-1)).toContain("hindbrain: the hooks run in it");
    expect(Object.keys(json(".claude.json").mcpServers)).toEqual(["hindbrain"]);
  });

  test("installing again moves between four servers and one, and says so", async () => {
    const { install, uninstall, tree, told, json } = setUp(LIVED_IN);
    const before = tree();
    await install({ tools: "all" });
    await install();
    expect(told.at(-1)).toContain("now on the lean default");
    expect(Object.keys(json(".claude.json").mcpServers)).toEqual(["hindbrain"]);
    await install({ tools: "all" });
    expect(Object.keys(json(".claude.json").mcpServers)).toHaveLength(4);
    expect(tree()[SKILL]).toBeUndefined();
    await uninstall();
    expect(tree()).toEqual(before);
  });

  test("what the user added carries over, or its entry stays", async () => {
    const { install, json, home, out, setting } = setUp();
    await install({ ...claude, tools: "all" });
    const { mcpServers } = json(".claude.json");
    const maps = join(home, "maps");
    Object.assign(mcpServers.synapse, { type: "stdio", env: { SYNAPSE_DATA_DIR: maps } });
    mcpServers.harness.env = { EJENTUM_API_KEY: "hush" };
    mcpServers.synapsen.args[2] = "kira";
    mcpServers.calyx.timeout = 5;
    writeFiles(home, { ".claude.json": JSON.stringify({ mcpServers }) });

    expect(await install(claude)).toBe(0);
    const { synapse, ...stay } = mcpServers;
    expect(json(".claude.json").mcpServers).toEqual({ ...stay, hindbrain: expect.anything() });
    expect(setting("mapsFolder")).toBe(maps);
    expect(out.at(-1)).toMatch(/your timeout.*your arguments.*your EJENTUM_API_KEY/s);
    expect(out.at(-1)).not.toContain("hush");
  });

  test("a server that was installed by itself, or in another program's place, stays", async () => {
    const calyx = { command: "node", args: ["/n/@x/calyx-mcp/dist/cli.js"] };
    const mcpServers = { calyx, synapse: { command: "theirs" } };
    const { install, json } = setUp({ ".claude.json": JSON.stringify({ mcpServers }) });
    await install({ only: ["synapse"], force: true });
    const before = json(".claude.json").mcpServers;
    await install();
    expect(json(".claude.json").mcpServers).toMatchObject(before);
  });

  test("a file of the user's is never written over", async () => {
    const mine = { [SKILL]: "my skill", ".cline/hooks/PostToolUse.sh": "my hook" };
    const { install, uninstall, tree } = setUp(mine);
    const before = tree();
    expect([await install(claude), await install({ client: ["cline"] })]).toEqual([0, 1]);
    await uninstall();
    expect(tree()).toEqual(before);
  });
});

describe("the status of hooks", () => {
  const hooksIn = ({ registrations }, lastHeard) =>
    registrations(lastHeard).find(({ hooks }) => hooks);

  test("that they never fired is a note, until the client has been used", async () => {
    const stage = setUp();
    await stage.install(claude);
    expect(hooksIn(stage)).toMatchObject({
      problems: [],
      notes: [expect.stringContaining("never fired")],
    });
    const session = join(stage.home, ".claude/projects/shop");
    mkdirSync(session, { recursive: true });
    utimesSync(session, new Date(), new Date(Date.now() + 5000));
    expect(hooksIn(stage).problems).toEqual([expect.stringContaining("has been used")]);
    const heard = (at) => hooksIn(stage, new Map([["claude-code", at]]));
    expect(heard(Date.now())).toMatchObject({ problems: [], notes: [] });
    expect(heard(1).problems).toEqual([expect.stringContaining("not fired lately")]);
  });

  test("hooks whose server is gone or turned off are a problem", async () => {
    const stage = setUp();
    await stage.install(claude);
    writeFiles(stage.home, { ".claude.json": "{}" });
    expect(hooksIn(stage).problems).toEqual([expect.stringContaining("missing or turned off")]);
  });

  test("an install of the first release is no problem, and keeps its --block", () => {
    const stage = setUp();
    const command = `${process.execPath} "${stage.script}" hook --client claude-code --block`;
    const events = "PreToolUse PostToolUse PostToolUseFailure SessionStart UserPromptSubmit";
    const hooks = events.split(" ").map((event) => [event, [{ hooks: [{ command }] }]]);
    const settings = JSON.stringify({ hooks: Object.fromEntries(hooks) });
    writeFiles(stage.home, { ".claude/settings.json": settings });
    expect(hooksIn(stage)).toMatchObject({ problems: [], hooks: { block: true } });
    expect(hooksIn(stage).notes[0]).toContain("Install again");
  });

  test("Codex's are untrusted until the person trusts them, and we write no trust", async () => {
    const stage = setUp();
    await stage.install({ client: ["codex"] });
    expect(stage.told.at(-1)).toContain("/hooks");
    expect(stage.read(".codex/config.toml")).not.toContain("trust");
    expect(hooksIn(stage).problems).toEqual([expect.stringContaining("not trusted")]);
  });
});
