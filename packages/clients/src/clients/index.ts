import { claudeCode } from "./claude-code.ts";
import { cline } from "./cline.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { cursor } from "./cursor.ts";
import type { Client } from "./descriptor.ts";
import { geminiCli } from "./gemini-cli.ts";
import { opencode } from "./opencode.ts";
import { qwen } from "./qwen.ts";
import { antigravity, claudeDesktop, roo, vscode, windsurf, zed } from "./without-hooks.ts";

const TABLE = {
  "claude-code": claudeCode,
  "claude-desktop": claudeDesktop,
  cursor,
  codex,
  "gemini-cli": geminiCli,
  antigravity,
  windsurf,
  vscode,
  cline,
  roo,
  zed,
  opencode,
  copilot,
  qwen,
};

export type ClientId = keyof typeof TABLE;
export const CLIENTS: Record<ClientId, Client> = TABLE;
export const CLIENT_IDS = Object.keys(TABLE) as ClientId[];
export const HOOK_CLIENTS: ClientId[] = CLIENT_IDS.filter((id) => CLIENTS[id].hooks);

export function isHookClient(id: unknown): id is ClientId {
  return HOOK_CLIENTS.includes(id as ClientId);
}
