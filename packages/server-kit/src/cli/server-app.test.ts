import { join } from "node:path";
import { runCli } from "@x/testing";
import { expect, test } from "vitest";
import { MAX_MESSAGE_BYTES } from "../mcp/message-gate.ts";

const script = join(import.meta.dirname, "../fixtures/notes-cli.ts");
const notes = (args, input?) => runCli("--import=tsx", [script, ...args], { input });
const call = (id, text) =>
  JSON.stringify({
    method: "tools/call",
    params: { name: "add_note", arguments: { text } },
    jsonrpc: "2.0",
    id,
  });

test("answers every line, good or bad, and exits when stdin closes", async () => {
  const lines = ["{oops", "[]", "", call(1, "x".repeat(MAX_MESSAGE_BYTES)), call(2, "hi")];
  const { code, stdout } = await notes([], `${lines.join("\r\n")}\n`);
  const replies = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(replies.map(({ id, error }) => `${id} ${error?.code}`).sort()).toEqual([
    "1 -32600",
    "2 undefined",
    "null -32600",
    "null -32700",
  ]);
  expect(code).toBe(0);
});

test("help has examples", async () => {
  expect(await notes(["--help"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("# Serve"),
  });
});

test.each([
  [["instal"], 'No command "instal". Nearest: install'],
  [["mcp", "--http", "--port", "x"], "Expected a number from 0 to 65535"],
  [["mcp", "--port", "1"], "need --http"],
])("%j is a usage error", async (args, message) => {
  expect(await notes(args)).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
