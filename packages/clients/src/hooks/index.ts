export type { CommandFinished, FileEdit, HookClient, HookEvent } from "./events.ts";
export { HOOK_CLIENTS, isHookClient } from "./events.ts";
export { readHookEvent } from "./read.ts";
export { formatHookReply, type HookReply } from "./reply.ts";
