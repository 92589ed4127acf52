import { InputError } from "@x/store/errors";
import { excerpt } from "./diagnostics.ts";
import { JsonEndpoint } from "./endpoint.ts";
import { HarnessError } from "./errors.ts";
import { parseInjection } from "./injection.ts";
import { isMode, isWireMode, WIRE_MODES, type WireMode } from "./modes.ts";
import { checkQuery } from "./query.ts";
import type { Deadline } from "./remote.ts";

export interface ClientOptions {
  apiKey: string;
  /** Defaults to Ejentum's hosted service. It is used as given, so keep the trailing slash. */
  url?: string;
  fetch?: typeof fetch;
  /** For one attempt. Defaults to 10 s, and to 45 s in the adaptive modes, which wait on a model. */
  timeoutMs?: number;
  /** The longest wait before a request that was turned away is repeated. 2 s; 0 never repeats. */
  maxRetryWaitMs?: number;
  /** How many answers of the dynamic modes to remember. 256; 0 remembers none. */
  cacheSize?: number;
}

export interface HarnessRequest {
  /** The task, in a sentence or two. */
  query: string;
  mode: WireMode;
  signal?: AbortSignal;
}

const HOSTED_URL = "https://api.ejentum.com/harness/";
/** Five times the largest published injection, and at most 8,000 tokens. */
const MAX_RESPONSE_BYTES = 32_000;
const DYNAMIC_TIMEOUT_MS = 10_000;
const ADAPTIVE_TIMEOUT_MS = 45_000;
const RECONNECT_WAIT_MS = 200;

/** A client of any service that speaks the harness wire contract. */
export class HarnessClient {
  readonly #endpoint: JsonEndpoint;
  readonly #timeoutMs: number | undefined;
  readonly #maxRetryWaitMs: number;
  readonly #cacheSize: number;
  /** Least recently used first. */
  readonly #cache = new Map<string, string>();

  constructor({ apiKey, url = HOSTED_URL, fetch, ...options }: ClientOptions) {
    if (!apiKey?.trim()) throw new InputError("invalid_key", "The key is missing or blank.");
    const maxResponseBytes = MAX_RESPONSE_BYTES;
    this.#endpoint = new JsonEndpoint({ url, key: apiKey, fetch, maxResponseBytes });
    this.#timeoutMs = options.timeoutMs;
    this.#maxRetryWaitMs = options.maxRetryWaitMs ?? 2000;
    this.#cacheSize = options.cacheSize ?? 256;
  }

  /** Resolves with the injection's text, or rejects with an error that has a `code`. */
  async ask({ query, mode, signal }: HarnessRequest): Promise<string> {
    if (!isWireMode(mode)) {
      const message = `There is no mode ${excerpt(String(mode))}. Use one of ${WIRE_MODES.join(", ")}.`;
      throw new InputError("invalid_mode", message);
    }
    const body = { query: checkQuery(query), mode };
    const isDynamic = isMode(mode);
    const timeoutMs = this.#timeoutMs ?? (isDynamic ? DYNAMIC_TIMEOUT_MS : ADAPTIVE_TIMEOUT_MS);

    const key = `${mode} ${body.query}`;
    const injection =
      this.#cache.get(key) ?? this.#unwrap(await this.#post(body, { timeoutMs, signal }), mode);
    // Dynamic retrieval is deterministic, and every request counts against the key.
    if (isDynamic) this.#remember(key, injection);
    return injection;
  }

  async #post(body: unknown, deadline: Deadline): Promise<unknown> {
    try {
      return await this.#endpoint.post(body, deadline);
    } catch (error) {
      const waitMs = safeRetryWait(error);
      if (waitMs === undefined || waitMs > this.#maxRetryWaitMs || !this.#maxRetryWaitMs)
        throw error;
      await wait(waitMs, deadline.signal);
      return this.#endpoint.post(body, deadline);
    }
  }

  #unwrap(json: unknown, mode: WireMode): string {
    const injection: unknown = Array.isArray(json) ? json[0]?.[mode] : undefined;
    if (typeof injection !== "string") {
      throw this.#endpoint.malformed(`JSON that is not [{ "${mode}": "..." }]`);
    }
    if (Object.keys(parseInjection(injection).sections).length === 0) {
      throw this.#endpoint.malformed("text with none of an injection's sections");
    }
    return injection;
  }

  #remember(key: string, injection: string): void {
    this.#cache.delete(key);
    this.#cache.set(key, injection);
    if (this.#cache.size > this.#cacheSize) this.#cache.delete(this.#cache.keys().next().value!);
  }
}

/**
 * A request is repeated only if it never arrived, or the service turned it away and said when to
 * come back. After a timeout, a broken connection or a 5xx, it may have been served and billed.
 */
function safeRetryWait(error: unknown): number | undefined {
  if (!(error instanceof HarnessError)) return undefined;
  if (error.code === "unreachable") return RECONNECT_WAIT_MS;
  return error.code === "rate_limited" ? error.retryAfterMs : undefined;
}

/** Ends early if `signal` aborts. */
function wait(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", finish);
      resolve();
    };
    const timer = setTimeout(finish, milliseconds);
    signal?.addEventListener("abort", finish);
  });
}
