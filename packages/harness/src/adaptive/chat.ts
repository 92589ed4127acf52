import { Remote } from "@x/harness-client";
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

/** A model behind any OpenAI-compatible endpoint, such as Ollama's or llama.cpp's. */
export function chatModel({ url, model, key, timeoutMs = 20_000, fetch }: ChatOptions): Model {
  const remote = new Remote(url, key);
  return async (prompt, signal) => {
    // The client library is large, and most processes never need it.
    const { complete } = await import("./completion.ts");
    const { text, finishReason, isRefusal } = await remote.within({ timeoutMs, signal }, (signal) =>
      complete(remote, prompt, { model, timeoutMs, signal, send: fetch }),
    );
    if (isRefusal || finishReason === "content-filter") {
      throw new HindbrainError("model_refused", "The model refused.");
    }
    if (finishReason === "length") {
      throw new HindbrainError(
        "model_cut_off",
        "The model's reply was cut off at its token limit.",
      );
    }
    // Some servers leave a reasoning model's thoughts in the reply itself.
    return text.split("</think>").at(-1)!;
  };
}
