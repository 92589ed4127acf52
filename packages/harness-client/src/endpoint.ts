import { errorCode, errorMessage, InputError } from "@x/store/errors";
import { clip, oneLine, terminalSafe } from "@x/store/text";
import { HarnessError, type HarnessErrorCode } from "./errors.ts";

export interface EndpointOptions {
  url: string;
  /** Sent as a bearer token, to this URL only. */
  key?: string;
  fetch?: typeof fetch;
  maxResponseBytes: number;
}

/** When to give up: after `timeoutMs`, or as soon as `signal` aborts. */
export interface Deadline {
  timeoutMs: number;
  signal?: AbortSignal;
}

const STATUSES = new Map<number, [HarnessErrorCode, string]>([
  [400, ["bad_request", "refused the request"]],
  [401, ["unauthorized", "did not accept the key"]],
  [403, ["forbidden", "does not allow this request with this key"]],
  [429, ["rate_limited", "is limiting requests, or the quota is spent"]],
]);

const NEVER_CONNECTED = new Set(["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN"]);
const MAX_QUOTE_LENGTH = 300;
/** The longest delay that a timer can hold. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/**
 * Posts JSON to one URL with a key, once: it follows no redirect, reads no more than a set size,
 * and turns every failure into a `HarnessError` that does not hold the key.
 */
export class JsonEndpoint {
  readonly #url: URL;
  readonly #key: string | undefined;
  readonly #fetch: typeof fetch;
  readonly #maxResponseBytes: number;

  constructor({ url, key, fetch: customFetch, maxResponseBytes }: EndpointOptions) {
    // Neither value is quoted in these messages, since a key may have been pasted into either.
    const parsed = URL.canParse(url) ? new URL(url) : undefined;
    if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
      throw new InputError(
        "invalid_url",
        "The URL must start with http:// or https://, and hold no user name or password.",
      );
    }
    this.#url = parsed;
    this.#key = key?.trim() || undefined;
    if (this.#key && /[^!-~]/.test(this.#key)) {
      throw new InputError("invalid_key", "The key holds a space or a character outside ASCII.");
    }
    this.#fetch = customFetch ?? ((...request) => fetch(...request));
    this.#maxResponseBytes = maxResponseBytes;
  }

  /** Resolves with the JSON of a successful response. */
  async post(body: unknown, { timeoutMs, signal }: Deadline): Promise<unknown> {
    const cancelled = () => new HarnessError("cancelled", "The request was cancelled.");
    if (signal?.aborted) throw cancelled();

    const request = new AbortController();
    const cancel = () => request.abort(cancelled());
    const timer = setTimeout(
      () => request.abort(this.#error("timeout", `did not answer within ${seconds(timeoutMs)}`)),
      Math.min(timeoutMs, MAX_TIMEOUT_MS),
    );
    signal?.addEventListener("abort", cancel);
    // A custom `fetch` might ignore its signal, and the caller must not hang on it.
    const aborted = new Promise<never>((_, reject) => {
      request.signal.addEventListener("abort", () => reject(request.signal.reason));
    });
    try {
      return await Promise.race([aborted, this.#exchange(body, request.signal)]);
    } catch (error) {
      throw error instanceof HarnessError ? error : this.#connectionError(error);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
    }
  }

  /** The error for a successful response whose JSON is not what the caller expects. */
  malformed(what: string): HarnessError {
    return this.#error("malformed_response", `sent ${what}`);
  }

  async #exchange(body: unknown, signal: AbortSignal): Promise<unknown> {
    const send = this.#fetch;
    const response = await send(this.#url.href, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        ...(this.#key && { Authorization: `Bearer ${this.#key}` }),
      },
      body: JSON.stringify(body),
      redirect: "manual",
      signal,
    });
    const text = await readText(response, this.#maxResponseBytes);
    if (!response.ok) throw this.#statusError(response, text ?? "");
    if (text === undefined) {
      throw this.#error("response_too_large", `sent more than ${this.#maxResponseBytes} bytes`);
    }
    const json = parseJson(text);
    if (json === undefined) throw this.malformed("a body that is not JSON");
    // Some gateways report a failure under status 200.
    const reason = reasonIn(json);
    if (reason) throw this.malformed(`an error in place of an answer (${this.#quote(reason)})`);
    return json;
  }

  #statusError({ status, headers, type }: Response, text: string): HarnessError {
    // A browser hides a redirect's status and target.
    if (type === "opaqueredirect" || (status >= 300 && status < 400)) {
      const target = this.#quote(headers.get("Location") ?? "another address");
      const what = `redirects to ${target}. The key was not sent there; set the URL if you trust it`;
      return this.#error("redirected", what, { status });
    }
    const [code, what] =
      STATUSES.get(status) ??
      (status >= 500 ? ["server_error", "failed"] : ["unexpected_status", "gave no answer"]);
    const reason = this.#quote(reasonIn(parseJson(text)));
    const retryAfterMs = readRetryAfter(headers.get("Retry-After"));
    const retry = retryAfterMs === undefined ? "" : `. Retry after ${seconds(retryAfterMs)}`;
    const message = `${what} (${status}${reason && `: ${reason}`})${retry}`;
    return this.#error(code, message, { status, retryAfterMs });
  }

  // The original error is not kept as a cause, because it may quote the request's headers.
  #connectionError(error: unknown): HarnessError {
    const cause = (error instanceof Error && error.cause) || error;
    const reason = this.#quote(errorMessage(cause) || (errorCode(cause) ?? "no reason given"));
    return NEVER_CONNECTED.has(errorCode(cause) ?? "")
      ? this.#error("unreachable", `cannot be reached (${reason})`)
      : this.#error("network_error", `could not be asked, or broke off (${reason})`);
  }

  #error(...[code, what, response]: ConstructorParameters<typeof HarnessError>): HarnessError {
    return new HarnessError(code, `The service at ${this.#url.host} ${what}.`, response);
  }

  /** Text from the other side, made fit for a message. The key goes first, as a cut may split it. */
  #quote(text: string): string {
    const keyless = this.#key ? text.replaceAll(this.#key, "[key]") : text;
    return terminalSafe(clip(oneLine(keyless), MAX_QUOTE_LENGTH));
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

/** From `{ error: "..." }`, or from `{ error: { message: "..." } }` as chat endpoints send it. */
function reasonIn(json: unknown): string {
  const { error } = (json ?? {}) as { error?: { message?: unknown } };
  return [error, error?.message].find((reason) => typeof reason === "string") ?? "";
}

/** The header holds either seconds or a date. */
function readRetryAfter(header: string | null): number | undefined {
  if (!header) return undefined;
  if (/^\d+(\.\d+)?$/.test(header)) return 1000 * Number(header);
  const date = /^[A-Z]/.test(header) ? Date.parse(header) : Number.NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, date - Date.now());
}

function seconds(milliseconds: number): string {
  return `${Math.round(milliseconds / 100) / 10} s`;
}
