import { errorCode, errorMessage, InputError } from "@x/store/errors";
import { safeLine } from "@x/text";
import { HarnessError, type HarnessErrorCode } from "./errors.ts";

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

/** When to give up: after `timeoutMs`, or as soon as `signal` aborts. */
export interface Deadline {
  timeoutMs: number;
  signal?: AbortSignal;
}

/** A service's checked address and key, and the errors for its failures. None holds the key. */
export class Remote {
  readonly url: URL;
  readonly key: string | undefined;

  constructor(url: string, key: string | undefined) {
    // Neither value is quoted in these messages, since a key may have been pasted into either.
    const parsed = URL.canParse(url) ? new URL(url) : undefined;
    if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
      throw new InputError(
        "invalid_url",
        "The URL must start with http:// or https://, and hold no user name or password.",
      );
    }
    this.url = parsed;
    this.key = key?.trim() || undefined;
    if (this.key && /[^!-~]/.test(this.key)) {
      throw new InputError("invalid_key", "The key holds a space or a character outside ASCII.");
    }
  }

  /** Runs `exchange` with a signal that aborts at the deadline, and explains whatever it throws. */
  async within<Result>(
    { timeoutMs, signal }: Deadline,
    exchange: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const cancelled = () => new HarnessError("cancelled", "The request was cancelled.");
    if (signal?.aborted) throw cancelled();

    const request = new AbortController();
    const cancel = () => request.abort(cancelled());
    const timer = setTimeout(
      () => request.abort(this.error("timeout", `did not answer within ${seconds(timeoutMs)}`)),
      Math.min(timeoutMs, MAX_TIMEOUT_MS),
    );
    signal?.addEventListener("abort", cancel);
    // A custom `fetch` might ignore its signal, and the caller must not hang on it.
    const aborted = new Promise<never>((_, reject) => {
      request.signal.addEventListener("abort", () => reject(request.signal.reason));
    });
    try {
      return await Promise.race([aborted, exchange(request.signal)]);
    } catch (error) {
      throw error instanceof HarnessError ? error : this.#connectionError(error);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
    }
  }

  /** The error for a response that is no success. `reason` is what its body says. */
  statusError(status: number, headers: Headers, reason: string): HarnessError {
    // A browser gives a redirect the status 0, and hides its target.
    if (status === 0 || (status >= 300 && status < 400)) {
      const target = this.quote(headers.get("Location") ?? "another address");
      const what = `redirects to ${target}. The key was not sent there; set the URL if you trust it`;
      return this.error("redirected", what, { status });
    }
    const [code, what] =
      STATUSES.get(status) ??
      (status >= 500 ? ["server_error", "failed"] : ["unexpected_status", "gave no answer"]);
    const retryAfterMs = readRetryAfter(headers.get("Retry-After"));
    const retry = retryAfterMs === undefined ? "" : `. Retry after ${seconds(retryAfterMs)}`;
    const message = `${what} (${status}${reason && `: ${this.quote(reason)}`})${retry}`;
    return this.error(code, message, { status, retryAfterMs });
  }

  error(...[code, what, response]: ConstructorParameters<typeof HarnessError>): HarnessError {
    return new HarnessError(code, `The service at ${this.url.host} ${what}.`, response);
  }

  /** Text from the other side, made fit for a message. The key goes first, as a cut may split it. */
  quote(text: string): string {
    const keyless = this.key ? text.replaceAll(this.key, "[key]") : text;
    return safeLine(keyless, MAX_QUOTE_LENGTH);
  }

  // The original error is not kept as a cause, because it may quote the request's headers.
  #connectionError(error: unknown): HarnessError {
    let cause = error;
    while (cause instanceof Error && cause.cause instanceof Error) cause = cause.cause;
    const reason = this.quote(errorMessage(cause) || (errorCode(cause) ?? "no reason given"));
    return NEVER_CONNECTED.has(errorCode(cause) ?? "")
      ? this.error("unreachable", `cannot be reached (${reason})`)
      : this.error("network_error", `could not be asked, or broke off (${reason})`);
  }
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
