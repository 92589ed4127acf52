export { bearerToken, isSameSecret } from "./http/guards.ts";
export { HttpError, readJson, sendJson } from "./http/messages.ts";
export {
  type Call,
  defineServer,
  defineTool,
  type HttpRoute,
  type Prompt,
  type Resource,
  type ServerDefinition,
  type Tool,
} from "./mcp/definition.ts";
