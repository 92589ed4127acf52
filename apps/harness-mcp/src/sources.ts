import { setImmediate as nextTurn } from "node:timers/promises";
import {
  type Answer,
  ask,
  chatModel,
  type Model,
  type Operation,
  OperationLibrary,
  type Question,
} from "@x/harness";
import { readOperations } from "@x/harness/node";
import { checkQuery, HarnessClient } from "@x/harness-client";
import { errorCode, errorMessage, HindbrainError, InputError } from "@x/store/errors";
import { positiveInteger, type Settings, variable } from "./settings.ts";

const HOSTED_ADVICE = new Map([
  ["invalid_key", "Check EJENTUM_API_KEY."],
  ["invalid_url", "Check EJENTUM_API_URL."],
  ["unauthorized", "Check EJENTUM_API_KEY, or unset it to use the local library."],
  ["forbidden", "The adaptive modes need a paid tier there; try the plain mode."],
]);

const MODEL_ADVICE = new Map([
  ["invalid_key", "Check HARNESS_LLM_KEY."],
  ["invalid_url", "Check HARNESS_LLM_URL."],
  ["unauthorized", "Check HARNESS_LLM_KEY."],
]);

/** The two places that procedures come from. Neither ever stands in for the other. */
export class Sources {
  readonly library: OperationLibrary;
  readonly #settings: Settings;
  readonly #model: Model | undefined;
  readonly #added: readonly Operation[];
  readonly #fetch: typeof fetch;
  #client: HarnessClient | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#fetch = lazyFetch(settings);
    this.#model = configuredModel(settings, this.#fetch);
    this.#added = settings.folders?.flatMap(readOperations) ?? [];
    this.library = new OperationLibrary({ operations: this.#added });
  }

  /** A mode with added operations is indexed at its first search. This spares a caller that wait. */
  async warmUp(): Promise<void> {
    for (const mode of new Set(this.#added.map((operation) => operation.mode))) {
      await this.library.search({ mode, query: mode });
      // Requests that came meanwhile go before the next mode.
      await nextTurn();
    }
  }

  askLocal(question: Question): Promise<Answer> {
    return ask(this.library, { ...question, model: this.#model });
  }

  /** Resolves with the hosted service's injection. */
  async askHosted({ mode = "reasoning", query, kind, signal }: Question): Promise<string> {
    const settings = this.#settings;
    if (settings.folders?.length) {
      throw new InputError(
        "conflicting_sources",
        "EJENTUM_API_KEY selects the hosted service, which cannot serve a --library. Drop one of them.",
      );
    }
    // The wire contract has no place for the kind but the query itself.
    const task = kind?.trim() ? `${checkQuery(query)} (${kind.trim()})` : (query ?? "");
    try {
      this.#client ??= new HarnessClient({
        apiKey: variable(settings, "EJENTUM_API_KEY") ?? "",
        url: variable(settings, "EJENTUM_API_URL"),
        timeoutMs: positiveInteger(settings, "EJENTUM_TIMEOUT_MS"),
        fetch: this.#fetch,
      });
      return await this.#client.ask({ mode, query: task, signal });
    } catch (error) {
      throw withAdvice(error, HOSTED_ADVICE);
    }
  }
}

/** The HTTP client is loaded by the first request, which the local library never makes. */
function lazyFetch(settings: Settings): typeof fetch {
  let loading: Promise<typeof fetch> | undefined;
  return async (...request) => {
    loading ??= import("./network.ts").then(({ proxiedFetch }) => proxiedFetch(settings));
    return (await loading)(...request);
  };
}

/** A wrong setting shows as the reason why an adaptive call was not rewritten, and harms no other. */
function configuredModel(settings: Settings, send: typeof fetch): Model | undefined {
  const url = variable(settings, "HARNESS_LLM_URL");
  const model = variable(settings, "HARNESS_LLM_MODEL");
  if (!url && !model) return undefined;
  return async (prompt, signal) => {
    if (!url || !model) {
      throw new InputError("invalid_setting", "Set both HARNESS_LLM_URL and HARNESS_LLM_MODEL.");
    }
    const key = variable(settings, "HARNESS_LLM_KEY");
    const timeoutMs = positiveInteger(settings, "HARNESS_LLM_TIMEOUT_MS");
    try {
      return await chatModel({ url, model, key, timeoutMs, fetch: send })(prompt, signal);
    } catch (error) {
      throw withAdvice(error, MODEL_ADVICE);
    }
  };
}

/** The libraries know no variable's name, so the one to mend is added here. */
function withAdvice(error: unknown, adviceByCode: ReadonlyMap<string, string>): unknown {
  const code = errorCode(error) ?? "";
  const advice = adviceByCode.get(code);
  return advice ? new HindbrainError(code, `${errorMessage(error)} ${advice}`) : error;
}
