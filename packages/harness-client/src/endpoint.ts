import type { HarnessError } from "./errors.ts";
import { type Deadline, Remote } from "./remote.ts";

export interface EndpointOptions {
  url: string;
  /** Sent as a bearer token, to this URL only. */
  key?: string;
  fetch?: typeof fetch;
  maxResponseBytes: number;
}

/**
 * Posts JSON to one URL with a key, once: it follows no redirect, reads no more than a set size,
 * and turns every failure into a `HarnessError` that does not hold the key.
 */
export class JsonEndpoint {
  readonly #remote: Remote;
  readonly #fetch: typeof fetch;
  readonly #maxResponseBytes: number;

  constructor({ url, key, fetch: customFetch, maxResponseBytes }: EndpointOptions) {
    this.#remote = new Remote(url, key);
    this.#fetch = customFetch ?? ((...request) => fetch(...request));
    this.#maxResponseBytes = maxResponseBytes;
  }

  /** Resolves with the JSON of a successful response. */
  post(body: unknown, deadline: Deadline): Promise<unknown> {
    return this.#remote.within(deadline, (signal) => this.#exchange(body, signal));
  }

  /** The error for a successful response whose JSON is not what the caller expects. */
  malformed(what: string): HarnessError {
    return this.#remote.error("malformed_response", `sent ${what}`);
  }

  async #exchange(body: unknown, signal: AbortSignal): Promise<unknown> {
    const send = this.#fetch;
    const remote = this.#remote;
    const response = await send(remote.url.href, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        ...(remote.key && { Authorization: `Bearer ${remote.key}` }),
      },
      body: JSON.stringify(body),
      redirect: "manual",
      signal,
    });
    const text = await readText(response, this.#maxResponseBytes);
    if (!response.ok) {
      throw remote.statusError(response.status, response.headers, reasonIn(parseJson(text ?? "")));
    }
    if (text === undefined) {
      throw remote.error("response_too_large", `sent more than ${this.#maxResponseBytes} bytes`);
    }
    const json = parseJson(text);
    if (json === undefined) throw this.malformed("a body that is not JSON");
    // Some gateways report a failure under status 200.
    const reason = reasonIn(json);
    if (reason) throw this.malformed(`an error in place of an answer (${remote.quote(reason)})`);
    return json;
  }
}

/** The body, or `undefined` as soon as it passes `maxBytes`. */
async function readText({ body }: Response, maxBytes: number): Promise<string | undefined> {
  if (!body) return "";
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > maxBytes) {
      await reader.cancel();
      return undefined;
    }
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** From `{ error: "..." }`, or from `{ error: { message: "..." } }`. */
function reasonIn(json: unknown): string {
  const { error } = (json ?? {}) as { error?: { message?: unknown } };
  return [error, error?.message].find((reason) => typeof reason === "string") ?? "";
}
