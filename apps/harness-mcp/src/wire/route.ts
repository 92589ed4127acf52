import type { Question } from "@x/harness";
import { isWireMode, WIRE_MODES, type WireMode } from "@x/harness-client";
import type { HttpRoute } from "@x/server-kit";
import { bearerToken, HttpError, isSameSecret, readJson, sendJson } from "@x/server-kit/web";
import { errorMessage } from "@x/store/errors";
import { wireReply } from "../reply.ts";
import type { Sources } from "../sources.ts";
import type { RateLimit } from "./rate-limit.ts";

/** The longest query, even if each of its characters is written as an escape. */
const MAX_BODY_BYTES = 65_536;

export interface Access {
  /** Accepted beside the server's own token. */
  keys: readonly string[];
  limit: RateLimit;
}

/**
 * `POST /harness/`. It always answers from the local library: passing requests on to the hosted
 * service would let every key holder spend the owner's quota.
 */
export async function serveWire(
  { keys, limit }: Access,
  ...[request, response, server]: Parameters<HttpRoute<Sources>>
): Promise<void> {
  const given = bearerToken(request);
  const key = [server.token, ...keys].find((known) => isSameSecret(given, known));
  if (key === undefined) {
    response.setHeader("WWW-Authenticate", "Bearer");
    throw new HttpError(401, "Unauthorized; send one of this server's keys as a bearer token");
  }
  if (request.method !== "POST") {
    response.setHeader("Allow", "POST");
    throw new HttpError(405, "Use POST");
  }
  const waitMs = limit.take(key, performance.now());
  if (waitMs > 0) {
    response.setHeader("Retry-After", Math.ceil(waitMs / 1000));
    throw new HttpError(
      429,
      `Rate limit exceeded: ${limit.perMinute} requests a minute for each key`,
    );
  }

  const gone = new AbortController();
  response.on("close", () => response.writableEnded || gone.abort());
  const question = readQuestion(await readJson(request, MAX_BODY_BYTES));
  // A broken library folder is the owner's mistake, and no fault of this request.
  const sources = await server.context().catch((error: unknown) => {
    throw new HttpError(500, errorMessage(error));
  });
  const answer = await sources.askLocal({ ...question, signal: gone.signal });
  response.setHeader("Harness-Operation", encodeURI(answer.operation.id));
  sendJson(response, 200, [{ [question.mode]: wireReply(answer) }]);
}

function readQuestion(body: unknown): Question & { mode: WireMode } {
  const fields = (body ?? {}) as Record<string, unknown>;
  const text = (name: string) => {
    const value = fields[name] ?? undefined;
    if (value === undefined || typeof value === "string") return value;
    throw new HttpError(400, `"${name}" must be a string`);
  };
  // Clients of the service's first version may leave the mode out.
  const mode = text("mode") || "reasoning";
  if (!isWireMode(mode)) throw new HttpError(400, `"mode" must be one of ${WIRE_MODES.join(", ")}`);
  return { mode, query: text("query"), kind: text("kind"), id: text("id") };
}
