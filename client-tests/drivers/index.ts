import type { Driver } from "../rig/driver.ts";
import { claudeCode } from "./claude-code.ts";
import { cline } from "./cline.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { geminiCli } from "./gemini-cli.ts";
import { opencode } from "./opencode.ts";
import { qwen } from "./qwen.ts";

export const DRIVERS: Driver[] = [claudeCode, codex, geminiCli, opencode, copilot, cline, qwen];
