import { isObject, type KeyPath } from "../config/config.ts";
import type { JsonConfig } from "../config/json-config.ts";
import type { HookClient } from "../hooks/events.ts";
import { splitCommand } from "./shell-command.ts";
import type { Step } from "./steps.ts";

interface Subscription {
  event: string;
  matcher?: string;
  /** The event can stop an edit but not tell the model anything, so only `--block` needs it. */
  onlyToBlock?: boolean;
}

const SUBSCRIPTIONS: Record<HookClient, Subscription[]> = {
  "claude-code": [
    { event: "PreToolUse", matcher: "Edit|Write|MultiEdit" },
    { event: "PostToolUse", matcher: "Edit|Write|MultiEdit|Bash|PowerShell" },
    { event: "PostToolUseFailure", matcher: "Bash|PowerShell" },
    { event: "SessionStart" },
    { event: "UserPromptSubmit" },
  ],
  codex: [
    // Some versions reject context here, and the model would see it only after the edit anyway.
    { event: "PreToolUse", matcher: "^apply_patch$", onlyToBlock: true },
    { event: "PostToolUse", matcher: "^(apply_patch|Bash)$" },
    { event: "SessionStart" },
    { event: "UserPromptSubmit" },
  ],
  "gemini-cli": [
    { event: "BeforeTool", matcher: "^(replace|write_file)$", onlyToBlock: true },
    { event: "AfterTool", matcher: "^(replace|write_file|run_shell_command)$" },
    { event: "SessionStart" },
    { event: "PreCompress" },
    { event: "BeforeAgent" },
  ],
  cursor: [
    { event: "preToolUse", matcher: "Write", onlyToBlock: true },
    // This one says what changed, and the next can tell the model.
    { event: "afterFileEdit" },
    { event: "postToolUse", matcher: "Write|Shell" },
    { event: "postToolUseFailure", matcher: "Shell" },
    { event: "sessionStart" },
    { event: "preCompact" },
  ],
};

const TIMEOUT_SECONDS = 20;

export interface HookEntry {
  command: string;
  block: boolean;
  events: string[];
  /** Events that should have our hook, and do not. */
  missingEvents: string[];
}

interface Handler {
  event: string;
  command: string;
  path: KeyPath;
  /** What holds the matcher, unless others' handlers share it. */
  ownGroup: KeyPath | undefined;
}

export function readHooks(
  config: JsonConfig,
  client: HookClient,
  script: string,
): HookEntry | undefined {
  const handlers = findHandlers(config, script);
  if (handlers.length === 0) return undefined;
  const { command } = handlers[0]!;
  const block = splitCommand(command).includes("--block");
  const events = handlers.map(({ event }) => event);
  const missingEvents = subscriptions(client, block)
    .map(({ event }) => event)
    .filter((event) => !events.includes(event));
  return { command, block, events, missingEvents };
}

export function addHooks(
  config: JsonConfig,
  client: HookClient,
  script: string,
  command: string,
): Step {
  const before = config.text;
  const wanted = subscriptions(client, splitCommand(command).includes("--block"));
  const found = findHandlers(config, script);
  // Last first, so that a removal does not move the handlers still to come.
  for (const handler of found.toReversed()) {
    const subscription = wanted.find(({ event }) => event === handler.event);
    if (!subscription || found.find(({ event }) => event === handler.event) !== handler) {
      config.withdraw(handler.ownGroup ?? handler.path);
    } else {
      refresh(config, handler, subscription, command);
    }
  }
  if (client === "cursor") config.provide(["version"], 1);
  for (const { event, matcher } of wanted) {
    if (found.some((handler) => handler.event === event)) continue;
    const timeout = client === "gemini-cli" ? TIMEOUT_SECONDS * 1000 : TIMEOUT_SECONDS;
    const group =
      client === "cursor"
        ? { command, matcher, timeout }
        : { matcher, hooks: [{ type: "command", command, timeout }] };
    config.set(["hooks", event, listOf(config.get(["hooks", event])).length], group);
  }
  if (config.text === before) return { name: "hooks", action: "unchanged", command };
  return { name: "hooks", action: found.length > 0 ? "update" : "add", command };
}

export function removeHooks(config: JsonConfig, script: string): Step | undefined {
  const found = findHandlers(config, script);
  if (found.length === 0) return undefined;
  for (const { ownGroup, path } of found.toReversed()) config.withdraw(ownGroup ?? path);
  // Hooks that the user added since need Cursor's version number too.
  if (Object.values(config.get(["hooks"]) ?? {}).flat().length === 0) config.retract(["version"]);
  return { name: "hooks", action: "remove", command: found[0]!.command };
}

function subscriptions(client: HookClient, block: boolean): Subscription[] {
  return SUBSCRIPTIONS[client].filter(({ onlyToBlock }) => block || !onlyToBlock);
}

function refresh(
  config: JsonConfig,
  handler: Handler,
  { matcher }: Subscription,
  command: string,
): void {
  if (handler.command !== command) config.set([...handler.path, "command"], command);
  if (!handler.ownGroup || !matcher) return;
  const path = [...handler.ownGroup, "matcher"];
  if (config.get(path) !== matcher) config.set(path, matcher);
}

function findHandlers(config: JsonConfig, script: string): Handler[] {
  const events = config.get(["hooks"]);
  return Object.entries(isObject(events) ? events : {}).flatMap(([event, groups]) =>
    listOf(groups).flatMap((group, groupIndex) => {
      const groupPath = ["hooks", event, groupIndex];
      // In Cursor a handler stands in the list by itself.
      const nested = isObject(group) && Array.isArray(group.hooks) ? group.hooks : undefined;
      const handlers: unknown[] = nested ?? [group];
      return handlers.flatMap((handler, index) => {
        const command = isObject(handler) ? handler.command : undefined;
        if (typeof command !== "string" || !isOurHook(command, script)) return [];
        const path = nested ? [...groupPath, "hooks", index] : groupPath;
        return [{ event, command, path, ownGroup: handlers.length === 1 ? groupPath : undefined }];
      });
    }),
  );
}

/** Only a command as we write it. One that the user built around ours is theirs. */
function isOurHook(command: string, script: string): boolean {
  const [, word = "", ...args] = splitCommand(command);
  const path = word.replaceAll("\\", "/");
  const ours = path === script.replaceAll("\\", "/") || path.endsWith("/hindbrain/dist/cli.js");
  return ours && /^hook --client [a-z-]+(?: --block)?$/.test(args.join(" "));
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
