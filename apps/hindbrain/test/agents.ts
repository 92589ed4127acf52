// Stand-ins for the four clients. Each really edits files and runs commands, and sends the built
// hook the payloads that its client documents.
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCli, scratchFolder, scratchRepo } from "@x/testing";
import { expect } from "vitest";
import { FILES } from "../src/demo/shop.ts";

export const CLI = join(import.meta.dirname, "../dist/cli.js");

const named = (name, ...fields) => Object.assign({ hook_event_name: name }, ...fields);

const CLIENTS = {
  "claude-code": {
    edit({ file, from, to, before, id }) {
      const call = {
        tool_name: "Edit",
        tool_use_id: id,
        tool_input: { file_path: file, old_string: from, new_string: to },
      };
      return {
        before: named("PreToolUse", call),
        after: [named("PostToolUse", call, { tool_response: { originalFile: before } })],
      };
    },
    shell({ command, output, code, id }) {
      const call = { tool_name: "Bash", tool_use_id: id, tool_input: { command } };
      return code === 0
        ? named("PostToolUse", call, { tool_response: { stdout: output } })
        : named("PostToolUseFailure", call, { error: `Exit code ${code}\n${output}` });
    },
    compact: () => named("SessionStart", { source: "compact" }),
  },
  codex: {
    edit({ path, before, after, id }) {
      const marked = (mark, text) => text.trimEnd().replace(/^/gm, mark);
      const command = `*** Begin Patch\n*** Update File: ${path}\n@@\n${marked("-", before)}\n${marked("+", after)}\n*** End Patch\n`;
      const call = { tool_name: "apply_patch", tool_use_id: id, tool_input: { command } };
      const tool_response = `Exit code: 0\nOutput:\nSuccess. Updated the following files:\nM ${path}\n`;
      return {
        before: named("PreToolUse", call),
        after: [named("PostToolUse", call, { tool_response })],
      };
    },
    shell: ({ command, output, id }) =>
      named("PostToolUse", {
        tool_name: "Bash",
        tool_use_id: id,
        tool_input: { command },
        tool_response: output,
      }),
    compact: () => named("SessionStart", { source: "compact" }),
  },
  "gemini-cli": {
    // A whole-file write that does not say what was there before: the hardest case.
    edit({ path, after, id }) {
      const call = {
        tool_name: "write_file",
        timestamp: id,
        tool_input: { file_path: path, content: after },
      };
      return {
        before: named("BeforeTool", call),
        after: [named("AfterTool", call, { tool_response: { llmContent: "Wrote." } })],
      };
    },
    shell({ command, output, code, id }) {
      const llmContent = `Output: ${output}${code ? `\nExit Code: ${code}` : ""}\nProcess Group PGID: 1`;
      return named("AfterTool", {
        tool_name: "run_shell_command",
        timestamp: id,
        tool_input: { command },
        tool_response: { llmContent },
      });
    },
    compact: () => named("PreCompress", { trigger: "manual", timestamp: randomUUID() }),
  },
  cursor: {
    edit({ file, from, to, after, id }) {
      const call = {
        tool_name: "Write",
        tool_use_id: id,
        tool_input: { file_path: file, content: after },
      };
      const edited = named("afterFileEdit", {
        generation_id: id,
        file_path: file,
        edits: [{ old_string: from, new_string: to }],
      });
      return {
        before: named("preToolUse", call),
        after: [edited, named("postToolUse", call, { tool_output: "{}" })],
      };
    },
    shell({ command, output, code, id }) {
      const call = { tool_name: "Shell", tool_use_id: id, tool_input: { command } };
      return code === 0
        ? named("postToolUse", call, { tool_output: JSON.stringify({ output, exitCode: 0 }) })
        : named("postToolUseFailure", call, { error_message: output, failure_type: "error" });
    },
    compact: () => named("preCompact", { trigger: "auto", generation_id: randomUUID() }),
  },
};

export const CLIENT_IDS = Object.keys(CLIENTS);

/** A repository with a failing test, and a home of its own. */
export function shop() {
  const repo = scratchRepo(FILES);
  const home = scratchFolder();
  const where = { cwd: repo.root, env: { HOME: home } };
  const hindbrain = (...args) => runCli(CLI, args, where);
  const json = async (...args) => JSON.parse((await hindbrain(...args, "--json")).stdout);
  const read = (path) => readFileSync(join(repo.root, path), "utf8");
  return { ...repo, home, where, hindbrain, json, read };
}

/** Each method gives all that the hook printed for that action. */
export function agentIn(project, client = "claude-code", { block = false, repeats = 1 } = {}) {
  const payloads = CLIENTS[client];
  const session = randomUUID();
  const identity =
    client === "cursor"
      ? { conversation_id: session, cursor_version: "1", workspace_roots: [project.root], cwd: "" }
      : { session_id: session, cwd: project.root };

  async function send(payload) {
    let printed = "";
    for (let delivery = 0; delivery < repeats; delivery++) {
      const input = JSON.stringify({ ...identity, ...payload });
      const args = ["hook", "--client", client, ...(block ? ["--block"] : [])];
      const { code, stdout, stderr } = await runCli(CLI, args, { env: project.where.env, input });
      expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
      expect(stdout).not.toContain('"allow"');
      printed += stdout;
    }
    return printed;
  }

  function shell(command) {
    const { status, stdout } = spawnSync(`${command} 2>&1`, {
      shell: true,
      cwd: project.root,
      encoding: "utf8",
    });
    return send(payloads.shell({ command, output: stdout, code: status, id: randomUUID() }));
  }

  async function edit(path, [from, to]) {
    const [file, before] = [join(project.root, path), project.read(path)];
    const after = before.replace(from, to);
    expect(after).not.toBe(before);
    const events = payloads.edit({ path, file, from, to, before, after, id: randomUUID() });
    let printed = block || client === "claude-code" ? await send(events.before) : "";
    if (printed.includes('"deny"')) return printed;
    writeFileSync(file, after);
    for (const event of events.after) printed += await send(event);
    return printed;
  }

  return {
    send,
    shell,
    edit,
    test: () => shell("node --test"),
    // Two of the clients can only be told at their next event.
    compact: async () => (await send(payloads.compact())) + (await shell("ls")),
  };
}
