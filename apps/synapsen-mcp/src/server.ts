import { defineServer, type ServerDefinition } from "@x/server-kit";
import { version } from "../package.json";
import type { Flags } from "./flags.ts";
import { States } from "./states.ts";
import { stateEvent } from "./tools/state-event.ts";
import { stateHistory } from "./tools/state-history.ts";
import { stateInject } from "./tools/state-inject.ts";
import { stateObserve } from "./tools/state-observe.ts";
import { statePrompt } from "./tools/state-prompt.ts";
import { stateRead } from "./tools/state-read.ts";
import { stateSettle } from "./tools/state-settle.ts";
import { stateWhy } from "./tools/state-why.ts";

export function createServer(flags: Flags = {}): ServerDefinition<States> {
  // The profile is read now, since the tools list its names. No store is opened until a call.
  const states = new States(flags);
  return defineServer({
    name: "synapsen",
    version,
    instructions:
      "Keeps your inner state across sessions. Report test runs with state_observe, and other outcomes with state_event. The state describes you; it gives no orders.",
    tools: [
      stateRead,
      statePrompt,
      stateEvent(states.profile),
      stateInject(states.profile),
      stateSettle,
      stateWhy,
      stateHistory,
      stateObserve,
    ],
    open: () => states,
    close: () => states.close(),
  });
}
