export { keepHeapSmall } from "./heap.ts";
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
