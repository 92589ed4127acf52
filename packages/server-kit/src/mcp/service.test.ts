import { InputError } from "@x/store/errors";
import { scratchFolder } from "@x/testing";
import { expect, test } from "vitest";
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
        items: { type: "object", properties: { name: { type: "string" } }, required: ["name"] },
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

test.each([
  [{}, "text: expected string, but it is missing"],
  [{ text: "" }, "text: must not be blank"],
  [{ text: "x".repeat(21) }, "text: expected at most 20 characters, but got 21"],
  [{ text: "a", rank: "many" }, 'rank: expected number, but got "many"'],
  [{ text: "a", rank: null }, "rank: expected number, but got null"],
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
