// A scripted model. It speaks Anthropic Messages, OpenAI Responses and Chat, and Gemini.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { text as readText } from "node:stream/consumers";

/** Each start of a client has a network of its own, so the port is always free. */
const PORT = 8099;
export const MODEL_URL = `http://127.0.0.1:${PORT}`;

export interface ToolCall {
  name: string;
  /** A string is the input of a freeform tool. */
  args: object | string;
  namespace?: string;
}

export interface Answer {
  text?: string;
  call?: ToolCall;
  /** The size to report for the request. */
  tokens: number;
}

/** What the four protocols' requests have between them. */
export interface Body {
  model?: string;
  stream?: boolean;
  tools?: { functionDeclarations?: unknown[] }[];
  messages?: { role: string }[];
  contents?: { role: string }[];
  input?: { type?: string }[];
  generationConfig?: { responseMimeType?: string };
}

/** One JSON reply, or a list of server-sent events. */
type Speaker = (answer: Answer, body: Body, url: string) => object | (object | string)[];

let serial = 0;
const newId = (prefix: string): string => `${prefix}_${process.pid}x${++serial}`;

const anthropic: Speaker = ({ text, call, tokens }, { model, stream }) => {
  const block = call
    ? { type: "tool_use", id: newId("toolu"), name: call.name, input: call.args }
    : { type: "text", text };
  const stop_reason = call ? "tool_use" : "end_turn";
  const usage = { input_tokens: tokens, output_tokens: 20 };
  const message = { id: newId("msg"), type: "message", role: "assistant", model, usage };
  if (!stream) return { ...message, content: [block], stop_reason };
  const [empty, delta] = call
    ? [{ input: {} }, { type: "input_json_delta", partial_json: JSON.stringify(call.args) }]
    : [{ text: "" }, { type: "text_delta", text }];
  return [
    { type: "message_start", message: { ...message, content: [], stop_reason: null } },
    { type: "content_block_start", index: 0, content_block: { ...block, ...empty } },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason }, usage },
    { type: "message_stop" },
  ];
};

const responses: Speaker = ({ text, call, tokens }) => {
  const content = [{ type: "output_text", text }];
  const item = call
    ? {
        call_id: newId("call"),
        name: call.name,
        namespace: call.namespace,
        ...(typeof call.args === "string"
          ? { type: "custom_tool_call", input: call.args }
          : { type: "function_call", arguments: JSON.stringify(call.args) }),
      }
    : { type: "message", id: newId("msg"), role: "assistant", content };
  const usage = { input_tokens: tokens, output_tokens: 20, total_tokens: tokens + 20 };
  const response = { id: newId("resp"), usage };
  return [
    { type: "response.created", response },
    { type: "response.output_item.done", item },
    { type: "response.completed", response },
  ];
};

const chat: Speaker = ({ text, call, tokens }, { model, stream }) => {
  const tool_calls = call && [
    {
      index: 0,
      id: newId("call"),
      type: "function",
      function: { name: call.name, arguments: JSON.stringify(call.args) },
    },
  ];
  const message = { role: "assistant", content: text ?? null, tool_calls };
  const finish_reason = call ? "tool_calls" : "stop";
  const usage = { prompt_tokens: tokens, completion_tokens: 20, total_tokens: tokens + 20 };
  const base = { id: newId("chat"), object: "chat.completion.chunk", created: 1, model };
  if (!stream) {
    const choices = [{ index: 0, message, finish_reason }];
    return { ...base, object: "chat.completion", choices, usage };
  }
  return [
    { ...base, choices: [{ index: 0, delta: message }] },
    { ...base, choices: [{ index: 0, delta: {}, finish_reason }], usage },
    "[DONE]",
  ];
};

const gemini: Speaker = ({ text, call, tokens }, _body, url) => {
  const parts = [call ? { functionCall: { name: call.name, args: call.args } } : { text }];
  const reply = {
    candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }],
    usageMetadata: {
      promptTokenCount: tokens,
      candidatesTokenCount: 20,
      totalTokenCount: tokens + 20,
    },
  };
  return url.includes("streamGenerateContent") ? [reply] : reply;
};

const ROUTES: [RegExp, Speaker][] = [
  [/\/messages(\?|$)/, anthropic],
  [/\/responses$/, responses],
  [/\/chat\/completions$/, chat],
  [/generateContent/i, gemini],
];

export async function serveModel(
  answer: (body: Body, tokens: number) => Promise<Answer>,
): Promise<void> {
  const server = createServer(async (request, response) => {
    const url = request.url ?? "";
    const json = await readText(request);
    const tokens = Math.ceil(json.length / 4);
    if (/count_?tokens/i.test(url)) {
      return send(response, { input_tokens: tokens, totalTokens: tokens });
    }
    const speak = request.method === "POST" && ROUTES.find(([path]) => path.test(url))?.[1];
    if (!speak) return send(response, { error: { message: "Not part of this model." } }, 404);
    const body: Body = JSON.parse(json);
    send(response, speak(await answer(body, tokens), body, url));
  });
  await once(server.listen(PORT, "127.0.0.1"), "listening");
}

function send(response: ServerResponse, reply: ReturnType<Speaker>, status = 200): void {
  if (!Array.isArray(reply)) {
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(reply));
    return;
  }
  response.writeHead(status, { "content-type": "text/event-stream" });
  for (const event of reply) {
    if (typeof event === "object" && "type" in event) response.write(`event: ${event.type}\n`);
    response.write(`data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`);
  }
  response.end();
}
