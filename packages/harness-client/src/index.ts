export { type ClientOptions, HarnessClient, type HarnessRequest } from "./client.ts";
export type { Diagnostic } from "./diagnostics.ts";
export { type EndpointOptions, JsonEndpoint } from "./endpoint.ts";
export { HarnessError, type HarnessErrorCode } from "./errors.ts";
export { type Injection, parseInjection, printInjection, type Sections } from "./injection.ts";
export {
  baseMode,
  isMode,
  isWireMode,
  LABELS,
  MODES,
  type Mode,
  SLOTS,
  type Slot,
  WIRE_MODES,
  type WireMode,
} from "./modes.ts";
export { checkQuery, MAX_QUERY_LENGTH } from "./query.ts";
export { type Deadline, Remote } from "./remote.ts";
export type { NodeKind, Topology, TopologyEdge, TopologyNode } from "./topology/graph.ts";
export { topologyToMermaid } from "./topology/mermaid.ts";
export { type ParsedTopology, parseTopology } from "./topology/parse.ts";
export { printTopology } from "./topology/print.ts";
