import { posix, win32 } from "node:path";
import type { Happening } from "./events.ts";

export type Fields = Record<string, unknown>;

/** The end of a file, or `undefined` if it cannot be read. */
export type ReadTail = (path: string) => string | undefined;

/** What differs between the clients' payloads. */
export interface Adapter {
  /** The events, by the client's names, whose reply can carry context. */
  contextEvents: readonly string[];
  /** The event whose reply can stop a tool call. */
  denyEvent: string;
  folder(payload: Fields): string;
  /** What sets this event apart from others of its name, when it has no tool call id. */
  stamp(payload: Fields): string;
  read(name: string, payload: Fields, folder: string, readTail: ReadTail): Happening;
}

export const OTHER: Happening = { kind: "other" };

export function fields(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

export function text(value: unknown): string {
  return typeof value === "string" ? value : "";
}

const WINDOWS_PATH = /^(?:[A-Za-z]:[\\/]|\\\\)/;

/** Resolves by the rules of the system that the paths come from, and never by our own folder. */
export function resolvePath(folder: string, path: string): string {
  const rules = WINDOWS_PATH.test(folder) || WINDOWS_PATH.test(path) ? win32 : posix;
  if (path === "") return folder;
  return rules.isAbsolute(path) ? rules.normalize(path) : rules.join(folder, path);
}

export function finished(
  input: Fields,
  output: string,
  result: number | "succeeded" | "failed" | "unknown",
): Happening {
  const command = text(input.command);
  if (command === "") return OTHER;
  if (typeof result === "string") {
    return { kind: "command", command, output, status: result, exitCode: undefined };
  }
  const status = result === 0 ? "succeeded" : "failed";
  return { kind: "command", command, output, status, exitCode: result };
}

export function joinOutput(...streams: unknown[]): string {
  return streams.map(text).filter(Boolean).join("\n");
}

/** The events outside tool calls that Claude Code and Codex share. */
export function readSessionEvent(name: string, payload: Fields): Happening {
  if (name === "UserPromptSubmit") return { kind: "prompt", prompt: text(payload.prompt) };
  if (name === "PreCompact") return { kind: "before-compaction" };
  if (name !== "SessionStart") return OTHER;
  return { kind: payload.source === "compact" ? "after-compaction" : "start" };
}
