export { type ClientId, HOOK_CLIENTS, isHookClient } from "../clients/index.ts";
export { type Delivery, parsePayload, readHook } from "./read.ts";
export { formatReply } from "./reply.ts";
export { HOOK_TOOL, serverTransport, TURN_START } from "./through-server.ts";
