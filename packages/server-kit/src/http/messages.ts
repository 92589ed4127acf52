import type { IncomingMessage, ServerResponse } from "node:http";
import { readTextStream } from "@x/store";
import { errorCode, InputError } from "@x/store/errors";

/** Thrown by a route to answer with this status and `{ "error": message }`. */
export class HttpError extends InputError {
  readonly status: number;

  constructor(status: number, message: string) {
    super(`http_${status}`, message);
    this.status = status;
  }
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "Content-Type": "application/json; charset=utf-8" });
  response.end(JSON.stringify(body ?? null));
}

/** The request's JSON body, or undefined if it has none. */
export async function readJson(request: IncomingMessage, maxBytes: number): Promise<unknown> {
  try {
    // Left open on a refusal, so that the answer can still be sent.
    const body = request.iterator({ destroyOnReturn: false });
    const text = await readTextStream(body, "The request body", maxBytes);
    return text === "" ? undefined : JSON.parse(text);
  } catch (error) {
    request.resume();
    if (errorCode(error) === "too_large") throw new HttpError(413, (error as Error).message);
    throw new HttpError(400, "The request body is not valid JSON.");
  }
}
