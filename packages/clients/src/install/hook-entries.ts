import { isDeepStrictEqual } from "node:util";
import type { JsonSetup, PlacedHandler, Subscription } from "../clients/descriptor.ts";
import { isObject, type KeyPath } from "../config/config.ts";
import type { JsonConfig } from "../config/json-config.ts";
import { type Fields, list } from "../hooks/payload.ts";
import { HOOK_TOOL, serverHandler } from "../hooks/through-server.ts";
import { LEAN_SERVER } from "../shipped.ts";
import { splitCommand } from "./shell-command.ts";
import type { Step } from "./steps.ts";

const TIMEOUT_SECONDS = 20;

export interface HookWish {
  command: string;
  /** Send what can be sent to the running server. */
  usesServer: boolean;
  blocks: boolean;
}

export interface Handler extends Omit<PlacedHandler, "file"> {
  path: KeyPath;
  /** What holds the matcher, unless others' handlers share it. */
  ownGroup: KeyPath | undefined;
}

export function subscriptions(setup: JsonSetup, blocks: boolean): Subscription[] {
  return setup.subscriptions.filter(({ onlyToBlock }) => blocks || !onlyToBlock);
}

/** Ours are changed where they stand, since a client may know the user's by their places. */
export function addHooks(
  config: JsonConfig,
  setup: JsonSetup,
  script: string,
  wish: HookWish,
): Step {
  const before = config.text;
  const wanted = subscriptions(setup, wish.blocks).flatMap((subscription) =>
    handlersFor(subscription, setup, wish).map((handler) => ({
      event: subscription.event,
      matcher: (wish.usesServer && subscription.servedMatcher) || subscription.matcher,
      handler,
    })),
  );
  const found = findHandlers(config, script);
  const places = found.map((old) => {
    const at = wanted.findIndex(({ event }) => event === old.event);
    return { old, fresh: at < 0 ? undefined : wanted.splice(at, 1)[0] };
  });
  // Last first, so that a removal does not move the handlers still to come.
  for (const { old, fresh } of places.toReversed()) {
    if (fresh) refresh(config, old, fresh.handler, fresh.matcher);
    else config.withdraw(old.ownGroup ?? old.path);
  }
  if (setup.isFlat) config.provide(["version"], 1);
  for (const { event, matcher, handler } of wanted) {
    const group = setup.isFlat ? { ...handler, matcher } : { matcher, hooks: [handler] };
    config.set(["hooks", event, list(config.get(["hooks", event])).length], group);
  }
  const action = config.text === before ? "unchanged" : found.length > 0 ? "update" : "add";
  return { name: "hooks", action, command: wish.command };
}

export function removeHooks(config: JsonConfig, script: string): Step | undefined {
  const found = findHandlers(config, script);
  if (found.length === 0) return undefined;
  for (const { ownGroup, path } of found.toReversed()) config.withdraw(ownGroup ?? path);
  // Hooks that the user added since need the version number too.
  if (Object.values(config.get(["hooks"]) ?? {}).flat().length === 0) config.retract(["version"]);
  return { name: "hooks", action: "remove", command: commandOf(found) };
}

export function commandOf(handlers: Handler[]): string | undefined {
  return handlers.find(({ handler }) => handler.command)?.handler.command as string | undefined;
}

export function needServer(handlers: Handler[]): boolean {
  return handlers.some(({ handler }) => handler.server);
}

function handlersFor(subscription: Subscription, setup: JsonSetup, wish: HookWish): Fields[] {
  const command = setup.handler(wish.command, subscription.maxSeconds ?? TIMEOUT_SECONDS);
  if (wish.usesServer && subscription.fields) return [serverHandler(subscription)];
  if (wish.usesServer && subscription.startsTurn) return [command, serverHandler(subscription)];
  return [command];
}

/** What else the user has set on a handler, such as a longer timeout, stays. */
function refresh(config: JsonConfig, old: Handler, fresh: Fields, matcher?: string): void {
  const key = "command" in fresh ? "command" : "input";
  if (!(key in old.handler)) config.set(old.path, fresh);
  else if (!isDeepStrictEqual(old.handler[key], fresh[key])) {
    config.set([...old.path, key], fresh[key]);
  }
  if (old.ownGroup && matcher && old.matcher !== matcher) {
    config.set([...old.ownGroup, "matcher"], matcher);
  }
}

export function findHandlers(config: JsonConfig, script: string): Handler[] {
  const events = config.get(["hooks"]);
  return Object.entries(isObject(events) ? events : {}).flatMap(([event, groups]) =>
    list(groups).flatMap((group, groupIndex) => {
      if (!isObject(group)) return [];
      const groupPath = ["hooks", event, groupIndex];
      const nested = Array.isArray(group.hooks) ? group.hooks : undefined;
      const handlers: unknown[] = nested ?? [group];
      return handlers.flatMap((handler, index) => {
        if (!isObject(handler) || !isOurs(handler, script)) return [];
        return {
          event,
          handler,
          matcher: group.matcher,
          position: [groupIndex, index],
          path: nested ? [...groupPath, "hooks", index] : groupPath,
          ownGroup: handlers.length === 1 ? groupPath : undefined,
        };
      });
    }),
  );
}

/** Only a handler as we write it. A command that the user built around ours is theirs. */
function isOurs({ command, server, tool }: Fields, script: string): boolean {
  if (typeof command !== "string") return server === LEAN_SERVER && tool === HOOK_TOOL;
  const [, word = "", ...args] = splitCommand(command);
  const path = word.replaceAll("\\", "/");
  const ours = path === script.replaceAll("\\", "/") || path.endsWith("/hindbrain/dist/cli.js");
  return ours && /^hook --client [a-z-]+(?: --block| --served)?$/.test(args.join(" "));
}
