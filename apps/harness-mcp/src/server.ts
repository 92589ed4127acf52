import { defineServer, type HttpRoute, type ServerDefinition } from "@x/server-kit";
import { isHosted, positiveInteger, type Settings, variable } from "./settings.ts";
import type { Sources } from "./sources.ts";
import { harnessTools } from "./tools.ts";
import { RateLimit } from "./wire/rate-limit.ts";

const DEFAULT_REQUESTS_PER_MINUTE = 100;
/** After a client's opening requests, and well before its model's first call. */
const WARM_UP_DELAY_MS = 1000;

export function harnessServer(settings: Settings & { version: string }): ServerDefinition<Sources> {
  const access = {
    keys: variable(settings, "HARNESS_API_KEYS")?.match(/[^\s,]+/g) ?? [],
    limit: new RateLimit(
      positiveInteger(settings, "HARNESS_RATE_LIMIT") ?? DEFAULT_REQUESTS_PER_MINUTE,
    ),
  };
  const wire: HttpRoute<Sources> = async (...exchange) =>
    (await import("./wire/route.ts")).serveWire(access, ...exchange);

  let sources: Sources | undefined;
  const open = async () => {
    const { Sources } = await import("./sources.ts");
    sources ??= new Sources(settings);
    return sources;
  };
  if (settings.folders?.length) {
    // A broken folder is read again by each call, which can tell its caller why it fails.
    const warmUp = () =>
      open()
        .then((opened) => opened.warmUp())
        .catch(() => {});
    setTimeout(warmUp, WARM_UP_DELAY_MS).unref();
  }

  return defineServer({
    name: "harness-mcp",
    version: settings.version,
    instructions:
      "Before a hard step, describe the task and its kind to the tool for that sort of work. Follow the procedure that comes back, and run its check on your result. Keep its labels out of your answer.",
    tools: harnessTools(isHosted(settings), variable(settings, "HARNESS_LLM_URL") !== undefined),
    httpRoutes: { "/harness/": wire, "/harness": wire },
    open,
  });
}
