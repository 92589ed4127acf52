import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  captured,
  clientOf,
  deliver,
  deliverAtHome,
  eventOf,
  payloadOf,
  SAMPLES,
} from "../../fixtures/payloads.ts";
import { formatReply, HOOK_CLIENTS, parsePayload, readHook, serverTransport } from "./index.ts";

const BEFORE = payloadOf("claude-code/edit").tool_response.originalFile;
const AFTER = BEFORE.replace("<=", "<");
const named = (name) => SAMPLES.filter((sample) => sample.endsWith(`/${name}`));
const real = (name) => named(name).filter((sample) => clientOf(sample) !== "cursor");

test("every sample becomes its events", () => {
  const describe = ({ kind, exitCode, isCut, wasInterrupted, isRetry, subagent, isHeard }) =>
    Object.entries({ isCut, wasInterrupted, isRetry, subagent, unheard: !isHeard })
      .reduce((words, [key, value]) => (value ? `${words} ${key}` : words), kind)
      .concat(exitCode === undefined ? "" : ` exit ${exitCode}`);
  const lines = SAMPLES.map((name) => `${name}: ${deliver(name).events.map(describe).join(", ")}`);
  expect(lines.join("\n")).toMatchInlineSnapshot(`
    "claude-code/background-end: command isCut exit 1
    claude-code/background: before-command
    claude-code/before-edit: before-edit
    claude-code/compacted: compaction
    claude-code/edit: edit
    claude-code/end: end unheard
    claude-code/our-tool: tool
    claude-code/prompt: prompt
    claude-code/shell-fail: command exit 1
    claude-code/shell-long-fail: command isCut exit 1
    claude-code/shell-long: command isCut exit 0
    claude-code/shell-pass: command exit 0
    claude-code/start: start
    claude-code/stop-again: stop isRetry
    claude-code/stop: stop
    claude-code/subagent-shell: command subagent exit 1
    claude-code/subagent-stop: subagent subagent unheard
    claude-code/task-create: plan
    claude-code/task-depend: plan
    claude-code/task-start: plan
    claude-code/todos: plan
    claude-code/write: edit
    cursor/before-edit: before-edit unheard
    cursor/compacting: compaction unheard
    cursor/edit: edit unheard
    cursor/prompt: prompt unheard
    cursor/shell-fail: command exit 1
    cursor/shell-pass: command exit 0
    cursor/start: start
    codex/before-edit: before-edit unheard
    codex/edit: edit
    codex/our-tool: tool
    codex/prompt: prompt
    codex/shell-slow: command
    codex/start: start
    codex/stop: stop
    codex/subagent-shell: command subagent
    codex/todos: plan
    gemini-cli/before-edit: before-edit unheard
    gemini-cli/before-turn: 
    gemini-cli/edit: edit
    gemini-cli/our-tool: tool
    gemini-cli/prompt: prompt
    gemini-cli/shell-fail: command exit 1
    gemini-cli/shell-pass: command exit 0
    gemini-cli/start: start
    gemini-cli/stop: stop
    gemini-cli/subagent-result: other
    gemini-cli/subagent-shell: command exit 0
    gemini-cli/task-create: plan
    cline/edit: edit
    cline/shell-fail: command exit 1
    cline/shell-pass: command exit 0
    cline/shell-two: command exit 0, command exit 2
    cline/start: start unheard
    cline/stop: stop unheard
    cline/subagent-shell: command subagent exit 0
    opencode/before-edit: before-edit unheard
    opencode/edit: edit
    opencode/our-tool: tool
    opencode/prompt: start, prompt
    opencode/shell-fail: command exit 1
    opencode/shell-long: command isCut exit 3
    opencode/shell-pass: command exit 0
    opencode/shell-timeout: command wasInterrupted
    opencode/todos: plan
    copilot/background-end: command isCut exit 2
    copilot/background: before-command
    copilot/before-edit: before-edit
    copilot/before-shell: before-command unheard
    copilot/edit: edit
    copilot/our-tool: tool
    copilot/prompt: prompt
    copilot/shell-fail: command exit 1
    copilot/shell-long: command isCut exit 3
    copilot/shell-pass: command exit 0
    copilot/start: start
    copilot/stop: stop
    copilot/subagent-prompt: other subagent
    copilot/subagent-shell: command subagent exit 0
    qwen/before-edit: before-edit unheard
    qwen/before-turn: other
    qwen/edit: edit
    qwen/prompt: prompt
    qwen/start: start
    qwen/stop: stop"
  `);
});

describe("edits", () => {
  test.each([...real("before-edit"), ...real("edit")])("%s goes both ways", (sample) => {
    const [edit] = eventOf(sample).edits;
    const crlf = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    expect(edit.path).toBe("/home/user/project/src/cart.js");
    expect(edit.apply(BEFORE)).toBe(AFTER);
    expect(edit.apply(crlf(BEFORE))).toBe(crlf(AFTER));
    expect(edit.revert(AFTER)).toBe(BEFORE);
    expect(edit.apply("another file\n")).toBeUndefined();
  });

  const editOf = (input, sample = "claude-code/before-edit") =>
    eventOf(sample, { tool_input: { file_path: "a", ...input } }).edits[0];
  const step = (old_string, new_string, more = {}) => ({ old_string, new_string, ...more });

  test("replacements are literal, in order, and unique unless told otherwise", () => {
    expect(editOf({ edits: [step("a", "b"), step("b", "c")] }).apply("a")).toBe("c");
    expect(editOf(step("a", "$&$1")).apply("a;")).toBe("$&$1;");
    expect(editOf(step("a", "b")).apply("a a")).toBeUndefined();
    expect(editOf(step("a", "b", { replace_all: true })).apply("a a")).toBe("b b");
    expect(editOf(step("a\nb", "a\nc\nb")).apply("a\r\nb\r\n")).toBe("a\r\nc\r\nb\r\n");
    expect(editOf(step("", "new")).apply("")).toBe("new");
  });

  test("white space is forgiven where the client forgives it", () => {
    const loose = step("if (a<b):\n\tgo()", "if a <= b:\n  stop()");
    const source = "def f():\n  if (a < b):\n    go()\n";
    const inGemini = editOf(loose, "gemini-cli/before-edit");
    expect(inGemini.apply(source)).toBe("def f():\n  if a <= b:\n    stop()\n");
    expect(inGemini.apply(source + source)).toBeUndefined();
    expect(editOf(loose).apply(source)).toBeUndefined();
  });

  test("the text before is never guessed", () => {
    expect(editOf(step("a", "b")).revert("b b")).toBeUndefined();
    expect(editOf(step("a", "")).revert("b")).toBeUndefined();
    expect(eventOf("cursor/before-edit").edits[0].revert).toBeUndefined();
    const created = eventOf("claude-code/write", { tool_response: { type: "create" } });
    expect(created.edits[0].revert("anything")).toBe("");
  });

  test("replacements that double a file again and again give up", () => {
    const edits = Array(60).fill(step("ab", "ab".repeat(40), { replace_all: true }));
    expect(editOf({ edits }).apply("ab")).toBeUndefined();
  });

  test.each([
    ["gemini-cli/edit", { tool_response: { error: { message: "no match" } } }],
    ["codex/edit", { tool_response: "Exit code: 1\nOutput:\nno" }],
    ["claude-code/edit", { hook_event_name: "PostToolUseFailure" }],
    ["copilot/edit", { tool_result: { result_type: "failure" } }],
    ["cline/edit", { tool_result: { name: "editor", output: { success: false } } }],
  ])("%s with %j failed, and is no edit", (sample, changes) => {
    expect(eventOf(sample, changes).kind).toBe("other");
  });
});

describe("commands", () => {
  test.each([...real("shell-fail"), ...real("shell-pass")])("%s is unwrapped", (sample) => {
    const { command, output } = eventOf(sample);
    expect(command).toBe("npm test");
    expect(output.trim()).toMatch(/^> test\n.*\n# duration_ms [\d.]+$/s);
  });

  test("an exit code counts only where the client puts it", () => {
    const codex = (tool_response) => eventOf("codex/shell-slow", { tool_response });
    const gemini = (llmContent) =>
      eventOf("gemini-cli/shell-pass", { tool_response: { llmContent } });
    expect(
      codex("Chunk ID: 1\nWall time: 2 seconds\nProcess exited with code 2\nOutput:\nboom"),
    ).toMatchObject({ exitCode: 2, output: "boom" });
    expect(codex("child said:\nProcess exited with code 2\n").exitCode).toBeUndefined();
    expect(gemini("Output: a\nExit Code: 3\nb\nProcess Group PGID: 4").exitCode).toBe(0);
    expect(gemini("Output: (empty)\nExit Code: 3")).toMatchObject({ exitCode: 3, output: "" });
  });

  test("Qwen Code's report, as its source writes it", () => {
    const error =
      "Command: make\nDirectory: (root)\nOutput: boom\nError: (none)\nExit Code: 2\nSignal: (none)\nProcess Group PGID: 7";
    const call = { tool_name: "run_shell_command", tool_input: { command: "make" } };
    expect(
      eventOf("qwen/edit", { ...call, hook_event_name: "PostToolUseFailure", error }),
    ).toMatchObject({ command: "make", output: "boom", exitCode: 2, wasInterrupted: false });
  });

  test.each([
    ["claude-code/shell-fail", { is_interrupt: true }],
    ["claude-code/shell-fail", { error: "Permission denied by the user" }],
    ["claude-code/shell-pass", { tool_response: { interrupted: true } }],
    ["gemini-cli/shell-pass", { tool_response: { llmContent: "Command was cancelled by user" } }],
    ["gemini-cli/shell-pass", { tool_response: { llmContent: "Output: a\nSignal: 9" } }],
    ["cursor/shell-fail", { failure_type: "timeout" }],
  ])("%s with %j was interrupted", (sample, changes) => {
    expect(eventOf(sample, changes).wasInterrupted).toBe(true);
  });

  test.each([
    ["claude-code/shell-long", (payload) => payload.tool_response.persistedOutputPath],
    ["opencode/shell-long", (payload) => payload.output.metadata.outputPath],
    [
      "copilot/shell-long",
      (payload) => /Saved to: (.*)/.exec(payload.tool_result.text_result_for_llm)[1],
    ],
  ])("%s is read whole from the client's file", (sample, pathOf) => {
    const { events } = deliverAtHome(sample, (payload) => ({ [pathOf(payload)]: "all of it" }));
    expect(events).toMatchObject([{ output: "all of it", isCut: false }]);
  });

  test("Codex's transcript has the whole of a slow command, and its exit code", () => {
    const { events } = deliverAtHome("codex/shell-slow", ({ transcript_path }) => ({
      [transcript_path]: captured("codex/shell-slow.jsonl"),
    }));
    expect(events).toMatchObject([
      { output: "first\nlast\n", exitCode: 4, durationMs: 2017, isCut: false },
    ]);
  });

  test("a background command's end names the call that began it", () => {
    const { events } = deliverAtHome(
      "claude-code/background-end",
      ({ prompt }) => ({
        [/<output-file>(.*)</.exec(prompt)[1]]: "# fail 1\n\n[exited with code 1]\n",
      }),
      {
        prompt: payloadOf("claude-code/background-end").prompt.replace("claude-0", "claude"),
      },
    );
    const { callId } = eventOf("claude-code/background");
    expect(events).toMatchObject([{ callId, command: "", output: "# fail 1\n", exitCode: 1 }]);
    expect(eventOf("copilot/background-end").callId).toBe(eventOf("copilot/background").callId);
  });

  test("only plain files in the client's own folders are read", () => {
    const outputAt = (path, prepare = () => {}) =>
      deliverAtHome(
        "claude-code/shell-long",
        (_, home) => {
          execFileSync("mkdir", ["-p", `${home}/.claude/projects`]);
          prepare(home);
          return { [`${home}/notes`]: "private", [`${home}/.claude/projects-2/a`]: "private" };
        },
        { tool_response: { stdout: "cut", persistedOutputPath: `/home/user/${path}` } },
      ).events[0].output;
    const own = (home) => `${home}/.claude/projects/a`;
    expect([
      outputAt("notes"),
      outputAt(".claude/projects/../../notes"),
      outputAt(".claude/projects-2/a"),
      outputAt(".claude/projects/a", (home) => symlinkSync(`${home}/notes`, own(home))),
      outputAt(".claude/projects/a", (home) => execFileSync("mkfifo", [own(home)])),
    ]).toEqual(Array(5).fill("cut"));
  });
});

describe("the rest of a session", () => {
  test.each(real("prompt"))("%s has what was typed", (sample) => {
    expect(deliver(sample).events.at(-1).text).toMatch(/^"?Fix the cart\."?$/);
  });

  test("Cline's prompt is the last in its session's messages", () => {
    const typed = (text) => ({ role: "user", content: [{ type: "text", text }] });
    const messages = ["one", "two"].map((text) =>
      typed(`<user_input mode="act">${text}</user_input>`),
    );
    const { events } = deliverAtHome(
      "cline/shell-fail",
      ({ sessionContext: { rootSessionId: id } }, home) => ({
        [`${home}/.cline/data/sessions/${id}/${id}.messages.json`]: JSON.stringify({
          messages: [...messages, typed("<hook_context>ours</hook_context>")],
        }),
      }),
    );
    expect(events).toMatchObject([{ kind: "prompt", text: "two" }, { kind: "command" }]);
  });

  test("our own words are no prompt", () => {
    expect(eventOf("gemini-cli/prompt", { prompt: "Hindbrain: news." }).kind).toBe("other");
    const prompt = "<hook_context>Hindbrain: the map.\nMore.</hook_context>\n\nGo on.";
    expect(eventOf("gemini-cli/prompt", { prompt }).text).toBe("Go on.");
  });

  test.each(named("our-tool"))("%s has the tool's own name and its text", (sample) => {
    const { name, result } = eventOf(sample);
    expect(name).toMatch(/^(create_mindmap|inspect_memory_state)$/);
    expect(JSON.parse(result)).toBeTypeOf("object");
  });

  test("task lists, whole and in parts", () => {
    for (const sample of named("todos")) {
      const { isWhole, items } = eventOf(sample);
      expect([isWhole, items[0]]).toEqual([
        true,
        { title: "Fix the cart test", status: "in_progress" },
      ]);
    }
    const items = ["create", "depend", "start"].map(
      (name) => eventOf(`claude-code/task-${name}`).items,
    );
    expect(items.flat()).toEqual([
      { id: "1", title: "Fix the cart test", status: "planned" },
      { id: "2", dependsOn: ["1"] },
      { id: "1", status: "in_progress" },
    ]);
    expect(eventOf("gemini-cli/task-create").items).toEqual([
      { id: "d8883b", title: "Fix the cart test", status: "planned" },
    ]);
  });

  test("Gemini CLI's subagent is known by the transcript", () => {
    const subagentOf = (sample) =>
      deliverAtHome(sample, ({ transcript_path }) => ({
        [transcript_path]: captured("gemini-cli/subagent-shell.jsonl"),
      })).events[0].subagent;
    expect(subagentOf("gemini-cli/subagent-shell")).toMatch(/^invoke_agent/);
    expect(subagentOf("gemini-cli/subagent-result")).toBeUndefined();
  });

  test("Gemini CLI's compression is foretold or seen, under one id", () => {
    const idAfter = (sizes, sample = "gemini-cli/shell-pass") =>
      deliverAtHome(sample, ({ transcript_path }) => ({
        [transcript_path]: sizes.map((input) => JSON.stringify({ tokens: { input } })).join("\n"),
      })).events.find(({ kind }) => kind === "compaction")?.id;
    expect(idAfter([])).toBeUndefined();
    expect(idAfter([100, 600, 600])).toBeUndefined();
    expect(idAfter([100, 600, 210, 210])).toBeDefined();
    expect(idAfter([600, 210, 230])).toBeUndefined();
    expect(idAfter([500_000, 530_000])).toBe(idAfter([500_000, 530_000, 160_000]));
    expect(idAfter([530_000, 540_000])).toBeUndefined();
    expect(idAfter([530_000, 540_000], "gemini-cli/prompt")).toBeDefined();
    expect(eventOf("gemini-cli/before-turn", { trigger: "manual" }).kind).toBe("compaction");
  });
});

describe("deliveries", () => {
  test("a client that runs Claude Code's hook sends the same event as through its own", () => {
    const cursor = { ...payloadOf("cursor/shell-pass"), hook_event_name: "PostToolUse" };
    expect(readHook("claude-code", cursor).events).toEqual(deliver("cursor/shell-pass").events);
    for (const sample of SAMPLES.filter((name) => /^(copilot|claude-code)/.test(name))) {
      expect(readHook("claude-code", payloadOf(sample)).client).toBe(clientOf(sample));
    }
  });

  test("different events have different ids, and a repeat has the same", () => {
    const ids = () =>
      SAMPLES.flatMap((sample) => deliver(sample).events)
        .filter(({ id }) => id)
        .map(({ session, id }) => session + id);
    expect(ids()).toEqual([...new Set(ids())]);
    // Two compactions of one session look alike.
    expect(eventOf("claude-code/compacted").id).toBeUndefined();
    expect(eventOf("claude-code/before-edit").callId).toBe(eventOf("claude-code/edit").callId);
  });

  test("what comes through the server is read as a command's payload is", () => {
    const { fields, payloadOf: restore } = serverTransport("claude-code");
    const plain = (events) => JSON.parse(JSON.stringify(events));
    for (const name of ["edit", "shell-fail", "shell-pass", "subagent-shell", "our-tool"]) {
      const payload = payloadOf(`claude-code/${name}`);
      const asText = (value = "") => (typeof value === "string" ? value : JSON.stringify(value));
      const input = Object.fromEntries(fields.map((field) => [field, asText(payload[field])]));
      expect(plain(readHook("claude-code", restore(input, {})).events)).toEqual(
        plain(deliver(`claude-code/${name}`).events),
      );
    }
    const inThread = (threadId) =>
      serverTransport("codex").payloadOf({ session_id: "s" }, { threadId });
    expect([inThread("s").agent_id, inThread("t").agent_id]).toEqual([undefined, "t"]);
  });

  test("Cursor on Windows, with two byte-order marks and two roots", () => {
    const json = JSON.stringify({
      ...payloadOf("cursor/edit"),
      workspace_roots: ["/c:/my code/a", "/c:/my code/ab"],
      file_path: "c:\\my code\\ab\\é.ts",
    });
    expect(readHook("cursor", parsePayload(`\uFEFF\uFEFF${json}\r\n`)).events).toMatchObject([
      { folder: "c:\\my code\\ab", edits: [{ path: "c:\\my code\\ab\\é.ts" }] },
    ]);
  });
});

test("no payload makes reading throw", () => {
  const paths = (value, prefix = []) =>
    Object.entries(value).flatMap(([key, inner]) => [
      [...prefix, key],
      ...(inner && typeof inner === "object" ? paths(inner, [...prefix, key]) : []),
    ]);
  const damage = fc.array(fc.tuple(fc.nat(), fc.jsonValue({ maxDepth: 2 })), { maxLength: 3 });
  const [samples, clients] = [fc.constantFrom(...SAMPLES), fc.constantFrom(...HOOK_CLIENTS)];
  fc.assert(
    fc.property(samples, clients, damage, fc.nat(), (sample, other, changes, cut) => {
      const payload = payloadOf(sample);
      for (const [pick, value] of changes) {
        const path = paths(payload)[pick % paths(payload).length];
        path.slice(0, -1).reduce((inner, key) => inner[key], payload)[path.at(-1)] = value;
      }
      for (const client of [clientOf(sample), other]) {
        const delivery = readHook(client, payload);
        for (const edit of delivery.events.flatMap(({ edits = [] }) => edits)) {
          expect(edit.apply?.(BEFORE) ?? edit.revert?.(AFTER) ?? "").toBeTypeOf("string");
        }
        const reply = formatReply(delivery, [{ to: "agent", text: "fact" }]);
        expect(JSON.parse(reply || "{}")).toBeTypeOf("object");
      }
      const json = JSON.stringify(payload);
      expect(readHook(other, parsePayload(json.slice(0, cut % json.length))).name).toBe("");
    }),
    { numRuns: 2000 },
  );
});
