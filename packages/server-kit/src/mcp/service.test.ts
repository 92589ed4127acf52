import { join } from "node:path";
import { InitializeResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { InputError } from "@x/store/errors";
import { scratchFolder, writeFiles } from "@x/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { notesServer } from "../fixtures/notes-server.ts";
import { connectInProcess } from "../testing.ts";

test("advertises plain schemas, and leaves unlisted tools out", async () => {
  const { client, text } = await connectInProcess(notesServer());
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(["add_note"]);
  expect(tools[0].inputSchema).toEqual({
    type: "object",
    required: ["text"],
    properties: {
      text: { type: "string" },
      rank: { type: "integer" },
      confirm: { type: "boolean" },
      tags: {
        type: "array",
        items: {
          type: "object",
          properties: { name: { type: "string" }, rank: { type: "number" } },
          required: ["name"],
        },
      },
    },
  });
  expect(await text("where")).toBe(process.cwd());
});

test("accepts aliases, nulls and JSON inside strings", async () => {
  const { json } = await connectInProcess(notesServer());
  const sent = { text: " ", body: "hi", rank: "3", tags: '[{"name":"4"}]', confirm: null };
  expect(await json("add_note", sent)).toEqual([{ text: "hi", rank: 3, tags: [{ name: "4" }] }]);
});

test.each([null, ""])(
  "an optional parameter sent as %j is not given, at any depth",
  async (blank) => {
    const { json } = await connectInProcess(notesServer());
    await json("add_note", { text: "a", body: blank, rank: blank, confirm: blank, tags: blank });
    expect(await json("add_note", { text: "b", tags: [{ name: "", rank: blank }] })).toEqual([
      { text: "a" },
      { text: "b", tags: [{ name: "" }] },
    ]);
  },
);

test.each([
  [{}, "text: expected string, but it is missing"],
  [{ text: "" }, "text: must not be blank"],
  [{ text: "x".repeat(21) }, "text: expected at most 20 characters, but got 21"],
  [{ text: "a", rank: "many" }, 'rank: expected number, but got "many"'],
  [{ text: null }, "text: expected string, but got null"],
  [{ text: "a", confirm: "true" }, 'confirm: expected true, but got "true"'],
  [{ text: "a", tag: [] }, "tag: unknown parameter (known: tags,"],
  [{ text: "a", tags: [{ name: "b", constructor: 1 }] }, "tags.0.constructor: unknown parameter"],
])("names the mistake in %j, and saves nothing", async (sent, message) => {
  const { call, json } = await connectInProcess(notesServer());
  expect(await call("add_note", sent)).toEqual({
    isError: true,
    text: expect.stringContaining(message),
  });
  expect(await json("add_note", { text: "first" })).toHaveLength(1);
});

test.each([
  ["2024-11-05", "2024-11-05"],
  ["2025-03-26", "2025-03-26"],
  ["2025-06-18", "2025-06-18"],
  ["2025-11-25", "2025-11-25"],
  ["2026-07-28", "2025-11-25"],
])("a client that asks for the revision %s is offered %s", async (protocolVersion, offered) => {
  const { client } = await connectInProcess(notesServer());
  const params = { protocolVersion, capabilities: {}, clientInfo: { name: "a", version: "1" } };
  const result = await client.request({ method: "initialize", params }, InitializeResultSchema);
  expect(result.protocolVersion).toBe(offered);
});

test("suggests a tool for a mistyped name", async () => {
  const { call } = await connectInProcess(notesServer());
  expect((await call("addnote")).text).toContain("Nearest: add_note");
});

test("a store that would not open is tried again", async () => {
  let attempts = 0;
  const open = () => {
    if (attempts++ === 0) throw new InputError("locked", "Not now.");
    return [];
  };
  const { call } = await connectInProcess({ ...notesServer(), open });
  expect(await call("add_note", { text: "a" })).toEqual({ isError: true, text: "Not now." });
  expect((await call("add_note", { text: "a" })).isError).toBe(false);
});

test("the client's root is the project folder", async () => {
  const folder = scratchFolder();
  const { text } = await connectInProcess(notesServer(), { folder });
  expect(await text("where")).toBe(folder);
});

test("with several roots, a path finds its own", async () => {
  const [web, api] = [scratchFolder(), scratchFolder()];
  writeFiles(web, { "src/index.ts": "" });
  writeFiles(api, { "src/index.ts": "", "src/routes/users.ts": "", "plugin/main.ts": "" });
  const plugin = join(api, "plugin");
  const { text } = await connectInProcess(notesServer(), { folder: [web, api, plugin] });
  const where = (path) => text("where", { path });

  expect(await where("src/routes/users.ts")).toBe(api);
  expect(await where("./src/routes/unwritten.ts")).toBe(api);
  expect(await where(join(api, "src/index.ts"))).toBe(api);
  expect(await where(join(plugin, "main.ts"))).toBe(plugin);
  for (const unclear of ["src/index.ts", "nowhere.ts", `${api}-2/a.ts`, undefined]) {
    expect(await where(unclear)).toBe(web);
  }

  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("CLAUDE_PROJECT_DIR", api);
  expect([await where("src/index.ts"), await where("main.ts")]).toEqual([api, plugin]);
  const pinned = scratchFolder();
  vi.stubEnv("HINDBRAIN_PROJECT_DIR", pinned);
  expect(await where("main.ts")).toBe(pinned);
});
