import type { FeatureName } from "../features.ts";
import type { Body, ToolCall } from "./model.ts";
import type { Stage } from "./stage.ts";

/** What the model does with one request. Paths are from the project's root. */
export type Action =
  | { shell: string }
  | { read: string }
  | { edit: string; from: string; to: string }
  | { server: string; tool: string; args: object }
  /** In one client's own terms. */
  | { call: ToolCall }
  | { say: string }
  /** Reads the file whose path this pattern captures from the request. */
  | { readNamed: string };

export type Move = Action & {
  /** Names the move, to find the requests before and after it. */
  tag?: string;
  /** What a person writes in the viewer while the model thinks. */
  comment?: string;
  /** How long the model thinks. */
  pauseMs?: number;
  /** The size to report for the request, to make the client compact. */
  tokens?: number;
  /** Notes Hindbrain's processes and their memory. */
  weighs?: true;
};

/** Whose request it is: the agent's, a subagent's, a compaction's, or one for a title or the like. */
export type Asker = "main" | "subagent" | "compaction" | "aside";

/** How to run one client, and how to speak to it as its model. */
export interface Driver {
  /** As `hindbrain install --client` takes it. */
  id: string;
  label: string;
  package: string;
  version: string;
  /** The program and its first arguments, given the package's folder. */
  program(folder: string): string[];
  /** A made-up key, the scripted model's address, and telemetry off. */
  env: Record<string, string>;
  setUp(stage: Stage): void | Promise<void>;
  /** What a person does after installing, before the client runs our hooks. */
  approve?(stage: Stage): Promise<void>;
  args(prompt: string): string[];
  asker(body: Body): Asker;
  /** The answer to a request that is not the agent's. */
  aside?(body: Body): string;
  call(
    action: Exclude<Action, { call: unknown } | { say: unknown } | { readNamed: unknown }>,
    project: string,
  ): ToolCall;
  /** Hands `SUBTASK` to a subagent and waits for it. `end` is how the subagent finishes. */
  delegation: { moves: Move[]; end?: Move };
  /** Writes `STEPS` to the client's own task list, with the first in progress. */
  planning?: { moves: Move[]; env?: Record<string, string>; args?: string[] };
  /** A reported size at which the client compacts. */
  fullAt?: number;
  /** It keeps the whole of a long output only if the command succeeded. */
  cutsFailures?: boolean;
  compactsAtPrompt?: boolean;
  forgivesIndentation?: boolean;
  hearsOnlyAfterTools?: boolean;
  /** Headless, it runs no shell command, although its settings allow them. */
  refusesShell?: boolean;
  /** Why a feature is not shown here. It begins with "Not run" if it may work all the same. */
  lacks: Partial<Record<FeatureName, string>>;
}

export const SUBTASK = "SUBAGENT-TASK: look around.";
/** The model's answer when it is asked to compact. */
export const SUMMARY = "SUMMARY-OF-THE-WORK";
export const STEPS = ["Mend the sum", "Rename the variables"] as const;

/** Claude Code's way to start a subagent, which Qwen Code shares. */
export function delegateWith(name: string): Driver["delegation"] {
  const task = { description: "Look around", prompt: SUBTASK };
  const args = { ...task, subagent_type: "general-purpose", run_in_background: false };
  return { moves: [{ call: { name, args } }] };
}

/** Every name under which a version of Hindbrain registers a server. */
export const SERVERS = ["hindbrain", "calyx", "synapse", "synapsen", "harness"];

export function mentions(value: unknown, text: string): boolean {
  return JSON.stringify(value ?? "").includes(text);
}

/** A subagent's conversation opens with its task. The main agent's has it only in a tool call. */
export function agentOf(messages: { role: string }[] = []): Asker {
  const firstAnswer = messages.findIndex(({ role }) => role === "assistant" || role === "model");
  const opening = firstAnswer < 0 ? messages : messages.slice(0, firstAnswer);
  return mentions(opening, SUBTASK) ? "subagent" : "main";
}

/** For the clients that speak OpenAI Chat. */
export function chatAsker({ tools, messages }: Body): Asker {
  const last = JSON.stringify(messages?.at(-1));
  if (/summary text|state_snapshot/.test(last)) return "compaction";
  if (/summar/i.test(last) && !tools?.length) return "compaction";
  return tools?.length ? agentOf(messages) : "aside";
}

export const ESCAPES =
  "The client turns these two signs into HTML entities, so the warning names the file, the line and the lesson instead. A comment or a brief that has them is saved in a file, which the notice names.";

export const ON_SCREEN = "Not run: the client shows it only on its interactive screen.";
export const NO_LINE =
  "The client's hooks have no line for the person that the model does not see.";
export const NO_LIST = "The client keeps no task list that a hook can read.";

export const NO_HOLD =
  "The client does not wait for a hook at its stop. The comment comes in the next turn.";
