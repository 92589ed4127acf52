import { JsonEndpoint } from "@x/harness-client";
import { HindbrainError } from "@x/store/errors";

/** Sends one prompt to a language model, and resolves with its reply. */
export type Model = (prompt: string, signal?: AbortSignal) => Promise<string>;

export interface ChatOptions {
  /** A server's address, its `/v1` base, or the full `/chat/completions` URL. */
  url: string;
  model: string;
  key?: string;
  /** For each prompt. 20 s, so that an adaptive call's two prompts end before clients give up. */
  timeoutMs?: number;
  fetch?: typeof fetch;
}

interface Completion {
  choices?: { finish_reason?: unknown; message?: { content?: unknown; refusal?: unknown } }[];
}

/** Room for a reasoning model's thoughts, which some servers send beside the reply. */
const MAX_RESPONSE_BYTES = 1_000_000;

/** A model behind any OpenAI-compatible endpoint, such as Ollama's or llama.cpp's. */
export function chatModel({ url, model, key, timeoutMs = 20_000, fetch }: ChatOptions): Model {
  const maxResponseBytes = MAX_RESPONSE_BYTES;
  const endpoint = new JsonEndpoint({ url: completionsUrl(url), key, fetch, maxResponseBytes });

  return async (prompt, signal) => {
    const body = { model, messages: [{ role: "user", content: prompt }], stream: false };
    const completion = (await endpoint.post(body, { timeoutMs, signal })) as Completion | null;
    const choice = completion?.choices?.[0];
    if (choice?.message?.refusal || choice?.finish_reason === "content_filter") {
      throw new HindbrainError("model_refused", "The model refused.");
    }
    if (choice?.finish_reason === "length") {
      throw new HindbrainError(
        "model_cut_off",
        "The model's reply was cut off at its token limit.",
      );
    }
    const content = choice?.message?.content;
    if (typeof content !== "string") throw endpoint.malformed("JSON that is no chat completion");
    // Other servers leave the thoughts in the reply itself.
    return content.split("</think>").at(-1)!;
  };
}

function completionsUrl(address: string): string {
  if (!URL.canParse(address)) return address;
  const url = new URL(address);
  const base = url.pathname.replace(/(\/chat\/completions)?\/?$/, "");
  url.pathname = `${base || (url.pathname === "/" ? "/v1" : "")}/chat/completions`;
  return url.href;
}
