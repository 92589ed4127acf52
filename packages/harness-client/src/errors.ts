import { HindbrainError } from "@x/store/errors";

export type HarnessErrorCode =
  /** Status 400. */
  | "bad_request"
  /** Status 401. */
  | "unauthorized"
  /** Status 403. */
  | "forbidden"
  /** Status 429: too many requests this minute, or a spent quota. */
  | "rate_limited"
  /** Status 5xx. */
  | "server_error"
  /** Status 3xx, which is never followed. */
  | "redirected"
  | "unexpected_status"
  | "malformed_response"
  | "response_too_large"
  /** No connection was made, so the service saw nothing. */
  | "unreachable"
  /** The connection broke, perhaps after the service saw the request. */
  | "network_error"
  | "timeout"
  | "cancelled";

/** A request that failed. Its message never holds the key. Match it by `code`. */
export class HarnessError extends HindbrainError {
  override readonly name = "HarnessError";
  declare readonly code: HarnessErrorCode;
  readonly status: number | undefined;
  /** From the `Retry-After` header. */
  readonly retryAfterMs: number | undefined;

  constructor(
    code: HarnessErrorCode,
    message: string,
    response: { status?: number; retryAfterMs?: number } = {},
  ) {
    super(code, message);
    this.status = response.status;
    this.retryAfterMs = response.retryAfterMs;
  }
}
