import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@x/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTail } from "../transcript.ts";
import { formatHookReply, HOOK_CLIENTS, readHookEvent } from "./index.ts";

const FIXTURES = new URL("../../fixtures/hooks/", import.meta.url);
const NAMES = readdirSync(FIXTURES)
  .filter((name) => name.endsWith(".json"))
  .map((name) => name.slice(0, -5));
const raw = (name) => readFileSync(new URL(`${name}.json`, FIXTURES), "utf8");
const clientOf = (name) => HOOK_CLIENTS.find((client) => name.startsWith(client));
const read = (name, changes = {}, client = clientOf(name)) =>
  readHookEvent(client, JSON.stringify({ ...JSON.parse(raw(name)), ...changes }), readTail);

const ROOT = "/Users/dev/code/shop-api";
const BEFORE =
  "export function total(items: Item[]): number {\n  return items.reduce((sum, i) => sum + i.price, 0);\n}\n";
const AFTER = BEFORE.replace("i.price, 0", "i.price * i.qty");

test("every sample becomes its event, in its project", () => {
  const summary = (event) =>
    [
      event.kind,
      event.status,
      event.exitCode,
      event.acceptsContext && "context",
      event.canDeny && "deny",
    ]
      .filter(Boolean)
      .join(" ");
  expect(Object.fromEntries(NAMES.map((name) => [name, summary(read(name))]))).toEqual({
    "claude-code-PostToolUse-edit": "after-edit context",
    "claude-code-PostToolUse-shell-background": "other context",
    "claude-code-PostToolUse-shell-pass": "command succeeded context",
    "claude-code-PostToolUse-shell-piped-fail": "command succeeded context",
    "claude-code-PostToolUse-write": "after-edit context",
    "claude-code-PostToolUseFailure-shell": "command failed 1 context",
    "claude-code-PreToolUse-edit": "before-edit context deny",
    "claude-code-PreToolUse-multiedit": "before-edit context deny",
    "claude-code-PreToolUse-write": "before-edit context deny",
    "claude-code-SessionStart-compact": "after-compaction context",
    "claude-code-SessionStart-startup": "start context",
    "claude-code-UserPromptSubmit": "prompt context",
    "codex-PostToolUse-apply_patch": "after-edit context",
    "codex-PostToolUse-shell-fail": "command unknown context",
    "codex-PostToolUse-shell-pass": "command unknown context",
    "codex-PreToolUse-apply_patch": "before-edit context deny",
    "codex-SessionStart-compact": "after-compaction context",
    "codex-SessionStart-startup": "start context",
    "codex-UserPromptSubmit": "prompt context",
    "cursor-afterFileEdit": "after-edit",
    "cursor-beforeSubmitPrompt": "prompt",
    "cursor-postToolUse-shell-pass": "command succeeded context",
    "cursor-postToolUseFailure-shell": "command failed context",
    "cursor-preCompact": "before-compaction",
    "cursor-preToolUse-write": "before-edit deny",
    "cursor-sessionStart": "start context",
    "gemini-cli-AfterTool-replace": "after-edit context",
    "gemini-cli-AfterTool-shell-fail": "command failed 1 context",
    "gemini-cli-AfterTool-shell-pass": "command succeeded context",
    "gemini-cli-BeforeAgent": "prompt context",
    "gemini-cli-BeforeTool-replace": "before-edit deny",
    "gemini-cli-BeforeTool-write_file": "before-edit deny",
    "gemini-cli-PreCompress": "before-compaction",
    "gemini-cli-SessionStart-startup": "start context",
  });
  expect(new Set(NAMES.map((name) => read(name).folder))).toEqual(new Set([ROOT]));
});

describe("edits", () => {
  test.each([
    "claude-code-PreToolUse-edit",
    "claude-code-PostToolUse-edit",
    "codex-PreToolUse-apply_patch",
    "gemini-cli-BeforeTool-replace",
    "gemini-cli-AfterTool-replace",
    "cursor-afterFileEdit",
  ])("%s goes both ways", (name) => {
    const [edit] = read(name).edits;
    const crlf = (text) => text.replaceAll("\n", "\r\n");
    expect(edit.path).toBe(`${ROOT}/src/cart.ts`);
    expect(edit.apply(BEFORE)).toBe(AFTER);
    expect(edit.apply(`\uFEFF${crlf(BEFORE)}`)).toBe(`\uFEFF${crlf(AFTER)}`);
    expect(edit.revert(AFTER)).toBe(BEFORE);
    expect(edit.apply("another file\n")).toBeUndefined();
  });

  const editOf = (input) =>
    read("claude-code-PreToolUse-edit", { tool_input: { file_path: "a", ...input } }).edits[0];

  test("replacements are literal, in order, and unique unless told otherwise", () => {
    expect(read("claude-code-PreToolUse-multiedit").edits[0].apply(BEFORE)).toBe(
      AFTER.replace("Item[]", "CartLine[]"),
    );
    expect(editOf({ old_string: "a", new_string: "$&$1" }).apply("a;")).toBe("$&$1;");
    expect(editOf({ old_string: "a", new_string: "b" }).apply("a a")).toBeUndefined();
    expect(editOf({ old_string: "a", new_string: "b", replace_all: true }).apply("a a")).toBe(
      "b b",
    );
    expect(editOf({ old_string: "a\nb", new_string: "a\nc\nb" }).apply("a\r\nb\r\n")).toBe(
      "a\r\nc\r\nb\r\n",
    );
    expect(editOf({ old_string: "", new_string: "new" }).apply("")).toBe("new");
  });

  test("the text before is never guessed", () => {
    expect(editOf({ old_string: "a", new_string: "b" }).revert("b b")).toBeUndefined();
    expect(editOf({ old_string: "a", new_string: "" }).revert("b")).toBeUndefined();
    expect(read("cursor-preToolUse-write").edits[0].revert(AFTER)).toBeUndefined();
    expect(read("claude-code-PostToolUse-write").edits[0].revert("anything")).toBe("");
  });

  test("replacements that double a file again and again give up", () => {
    const edits = Array(60).fill({
      old_string: "ab",
      new_string: "ab".repeat(40),
      replace_all: true,
    });
    expect(editOf({ edits }).apply("ab")).toBeUndefined();
  });

  test("an edit that failed is no edit", () => {
    expect(
      read("gemini-cli-AfterTool-replace", { tool_response: { error: { message: "no match" } } })
        .kind,
    ).toBe("other");
    expect(
      read("codex-PostToolUse-apply_patch", { tool_response: "Exit code: 1\nOutput:\nno" }).kind,
    ).toBe("other");
    expect(
      read("claude-code-PostToolUse-edit", { hook_event_name: "PostToolUseFailure" }).kind,
    ).toBe("other");
  });
});

describe("commands", () => {
  test("the clients' wrappings come off the same output", () => {
    const names = [
      "claude-code-PostToolUseFailure-shell",
      "codex-PostToolUse-shell-fail",
      "gemini-cli-AfterTool-shell-fail",
      "cursor-postToolUseFailure-shell",
    ];
    const expected = JSON.parse(raw("cursor-postToolUseFailure-shell")).error_message;
    expect(names.map((name) => read(name).output.trim())).toEqual(names.map(() => expected));
  });

  test("an exit code counts only where the client puts it", () => {
    const codex = (tool_response) => read("codex-PostToolUse-shell-fail", { tool_response });
    const gemini = (llmContent) =>
      read("gemini-cli-AfterTool-shell-pass", { tool_response: { llmContent } });
    expect(
      codex("Chunk ID: 1\nWall time: 2 seconds\nProcess exited with code 2\nOutput:\nboom"),
    ).toMatchObject({ exitCode: 2, output: "boom" });
    expect(codex("child said:\nProcess exited with code 2\n").status).toBe("unknown");
    expect(gemini("Output: a\nExit Code: 3\nb\nProcess Group PGID: 4").status).toBe("succeeded");
    expect(gemini("Output: (empty)\nExit Code: 3")).toMatchObject({ exitCode: 3, output: "" });
  });

  test.each([
    ["claude-code-PostToolUseFailure-shell", { is_interrupt: true }],
    ["claude-code-PostToolUseFailure-shell", { error: "Permission denied by the user" }],
    ["claude-code-PostToolUse-shell-pass", { tool_response: { interrupted: true } }],
    [
      "codex-PostToolUse-shell-pass",
      { tool_response: "Process running with session ID 7\nOutput:\n" },
    ],
    [
      "gemini-cli-AfterTool-shell-pass",
      { tool_response: { llmContent: "Command was cancelled by user" } },
    ],
    ["gemini-cli-AfterTool-shell-pass", { tool_response: { llmContent: "Output: a\nSignal: 9" } }],
    ["cursor-postToolUseFailure-shell", { failure_type: "timeout" }],
  ])("%s with %j has no result", (name, changes) => {
    expect(read(name, changes).kind).toBe("other");
  });
});

describe("deliveries", () => {
  test("Cursor running Claude Code's hook is the same delivery as its own", () => {
    const name = "cursor-postToolUse-shell-pass";
    expect(read(name, { hook_event_name: "PostToolUse" }, "claude-code")).toEqual(read(name));
  });

  test("different events have different ids, and a repeat has the same", () => {
    const ids = () => NAMES.map((name) => read(name).deliveryId).filter(Boolean);
    expect(ids()).toEqual(ids());
    expect(new Set(ids()).size).toBe(30);
    // Two compactions of one session look alike.
    expect(read("claude-code-SessionStart-compact").deliveryId).toBeUndefined();
    expect(read("claude-code-PreToolUse-edit").callId).toBe(
      read("claude-code-PostToolUse-edit").callId,
    );
  });

  test("a subagent is another agent", () => {
    const name = "claude-code-PostToolUse-shell-pass";
    expect(read(name, { agent_id: "a1" }).agent).not.toBe(read(name).agent);
  });

  test("Cursor on Windows, with two byte-order marks and two roots", () => {
    const payload = {
      ...JSON.parse(raw("cursor-afterFileEdit")),
      workspace_roots: ["/c:/my code/a", "/c:/my code/ab"],
      file_path: "c:\\my code\\ab\\é.ts",
    };
    expect(
      readHookEvent("cursor", `\uFEFF\uFEFF${JSON.stringify(payload)}\r\n`, readTail),
    ).toMatchObject({ folder: "c:\\my code\\ab", edits: [{ path: "c:\\my code\\ab\\é.ts" }] });
  });

  test("Gemini CLI's PreCompress counts only once the prompt has shrunk", () => {
    const transcript_path = join(scratchFolder(), "chat.jsonl");
    const kindAfter = (sizes, trigger = "auto") => {
      const lines = sizes.map((input) =>
        JSON.stringify({ content: "x".repeat(100_000), tokens: { input, output: 9 } }),
      );
      writeFileSync(transcript_path, lines.join("\n"));
      return read("gemini-cli-PreCompress", { transcript_path, trigger }).kind;
    };
    expect(kindAfter([])).toBe("other");
    expect(kindAfter([100, 200, 300, 400, 500, 600, 600])).toBe("other");
    expect(kindAfter([100, 200, 300, 400, 500, 600, 210, 210])).toBe("before-compaction");
    expect(kindAfter([600, 210, 230])).toBe("other");
    expect(kindAfter([100, 200], "manual")).toBe("before-compaction");
  });
});

describe("replies", () => {
  const reply = (name, content) => formatHookReply(read(name), content);

  test("each client gets its own shape", () => {
    const denied = {
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: "deny",
        permissionDecisionReason: "why",
      },
    };
    const deny = (name) => JSON.parse(reply(name, { deny: "why" }));
    expect(deny("claude-code-PreToolUse-edit")).toEqual(denied);
    expect(deny("codex-PreToolUse-apply_patch")).toEqual(denied);
    expect(deny("gemini-cli-BeforeTool-replace")).toEqual({ decision: "deny", reason: "why" });
    expect(deny("cursor-preToolUse-write")).toEqual({ permission: "deny", agent_message: "why" });
    expect(deny("cursor-postToolUse-shell-pass")).toEqual({ additional_context: "why" });
    expect(deny("gemini-cli-AfterTool-replace")).toEqual({
      hookSpecificOutput: { hookEventName: "AfterTool", additionalContext: "why" },
    });
  });

  test("nothing is said where nothing is heard, and nothing is ever approved", () => {
    for (const name of NAMES) {
      const silence = name === "cursor-preToolUse-write" ? "{}" : "";
      expect(reply(name)).toBe(silence);
      expect(reply(name, { context: "fact" }) !== silence).toBe(read(name).acceptsContext);
      expect(reply(name, { context: "fact" })).not.toMatch(/permission|decision/i);
    }
    expect(formatHookReply(readHookEvent("cursor", "{", readTail))).toBe("{}");
  });

  test("a long reply is cut to the client's limit, between characters", () => {
    const context = (name) =>
      JSON.parse(reply(name, { context: "🧠".repeat(9000) })).hookSpecificOutput.additionalContext;
    expect(context("claude-code-UserPromptSubmit")).toBe(`${"🧠".repeat(4998)}…`);
    expect(context("codex-UserPromptSubmit")).toBe(`${"🧠".repeat(2498)}…`);
  });
});

test("no payload makes reading throw", () => {
  const paths = (value, prefix = []) =>
    Object.entries(value).flatMap(([key, inner]) => [
      [...prefix, key],
      ...(inner && typeof inner === "object" ? paths(inner, [...prefix, key]) : []),
    ]);
  const damage = fc.array(fc.tuple(fc.nat(), fc.jsonValue({ maxDepth: 2 })), { maxLength: 3 });
  fc.assert(
    fc.property(
      fc.constantFrom(...NAMES),
      fc.constantFrom(...HOOK_CLIENTS),
      damage,
      fc.nat(),
      (name, other, changes, cut) => {
        const payload = JSON.parse(raw(name));
        for (const [pick, value] of changes) {
          const path = paths(payload)[pick % paths(payload).length];
          path.slice(0, -1).reduce((inner, key) => inner[key], payload)[path.at(-1)] = value;
        }
        const json = JSON.stringify(payload);
        for (const client of [clientOf(name), other]) {
          const event = readHookEvent(client, json, () => json);
          for (const edit of event.edits ?? [])
            expect(typeof (edit.apply(BEFORE) ?? edit.revert(AFTER) ?? "")).toBe("string");
          expect(JSON.parse(formatHookReply(event, { context: "fact" }) || "{}")).toBeTypeOf(
            "object",
          );
        }
        expect(readHookEvent(other, json.slice(0, cut % json.length), readTail).kind).toBe(
          "unreadable",
        );
      },
    ),
    { numRuns: 1500 },
  );
});
