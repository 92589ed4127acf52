import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { HarnessError, Remote } from "@x/harness-client";
import {
  APICallError,
  type FinishReason,
  generateText,
  InvalidResponseDataError,
  RetryError,
  wrapLanguageModel,
} from "ai";

interface Request {
  model: string;
  timeoutMs: number;
  signal: AbortSignal;
  send?: typeof fetch;
}

/** The endpoint turned the request away, so a second try is not billed twice. */
const BUSY = new Set([429, 503, 529]);
/** How long the library waits before it tries again, where the endpoint does not say. */
const DEFAULT_WAIT_MS = 2000;

/** The model's reply to one prompt. A busy endpoint is asked once more, if there is time. */
export async function complete(
  remote: Remote,
  prompt: string,
  { model, timeoutMs, signal, send = fetch }: Request,
): Promise<{ text: string; finishReason: FinishReason; isRefusal: boolean }> {
  const provider = createOpenAICompatible({
    name: "endpoint",
    baseURL: baseUrl(remote.url),
    queryParams: Object.fromEntries(remote.url.searchParams),
    apiKey: remote.key,
    // The task and the key go to the configured address, and to no other.
    fetch: (url, request) => send(url, { ...request, redirect: "manual" }),
  });

  // The library repeats a request after any error of its own that looks temporary, but not after ours.
  const throwUnlessBusy = (error: unknown): never => {
    const failure = explain(remote, error);
    const waitMs = failure?.retryAfterMs ?? DEFAULT_WAIT_MS;
    const isWorthWaiting = BUSY.has(failure?.status ?? 0) && waitMs <= timeoutMs / 2;
    throw isWorthWaiting ? error : (failure ?? new Error("No connection", { cause: error }));
  };
  const { text, finishReason, response } = await generateText({
    model: wrapLanguageModel({
      model: provider(model),
      middleware: {
        specificationVersion: "v3",
        wrapGenerate: ({ doGenerate }) => Promise.resolve(doGenerate()).catch(throwUnlessBusy),
      },
    }),
    prompt,
    maxRetries: 1,
    abortSignal: signal,
  }).catch((error: unknown) => {
    const last = RetryError.isInstance(error) ? error.lastError : error;
    throw explain(remote, last) ?? last;
  });

  // The library hands a refusal on as if it were the reply.
  const { choices } = response.body as { choices: { message: { refusal?: unknown } }[] };
  return { text, finishReason, isRefusal: Boolean(choices[0]!.message.refusal) };
}

function baseUrl({ origin, pathname }: URL): string {
  return origin + (pathname === "/" ? "/v1" : pathname.replace(/(\/chat\/completions)?\/?$/, ""));
}

/** Our error for a response that the library would not take. Other failures are not explained. */
function explain(remote: Remote, error: unknown): HarnessError | undefined {
  if (InvalidResponseDataError.isInstance(error)) {
    return remote.error("malformed_response", "sent no chat completion");
  }
  if (!APICallError.isInstance(error) || error.responseBody === undefined) return undefined;
  // Each vendor shapes its errors differently. One that the library cannot read is quoted whole.
  const reason = error.data ? error.message : error.responseBody;
  return error.statusCode === 200
    ? remote.error("malformed_response", `sent no chat completion (${remote.quote(reason)})`)
    : remote.statusError(error.statusCode!, new Headers(error.responseHeaders), reason);
}
