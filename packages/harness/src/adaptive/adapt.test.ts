import { loopbackService } from "@x/testing";
import { describe, expect, test } from "vitest";
import { KILN_ID, kiln } from "../../fixtures/kiln.ts";
import { ask, chatModel, OperationLibrary, toInjection } from "../index.ts";

const library = new OperationLibrary({ operations: [kiln] });
const QUESTION = { mode: "adaptive-code", query: "Flash v2 onto kiln 7" };

const completion = (content) => ({ choices: [{ message: { content }, finish_reason: "stop" }] });
const promptOf = ({ body }) => body.messages[0].content;
/** What a careful model would send back for a rewrite prompt. */
const rewriteOf = (prompt) =>
  prompt
    .slice(prompt.indexOf("[ENGINEERING PROCEDURE]"))
    .replace("Step 1:", "Step 1: On kiln 7:")
    .replace("S1:", "S1:kiln_7_");

/** An endpoint that picks `pick`, and then sends the rewrite through `change`. */
const modelThat =
  (change, pick = KILN_ID) =>
  (request) =>
    completion(promptOf(request).startsWith("Pick") ? pick : change(rewriteOf(promptOf(request))));

const failing = (status, body, headers?) => (_, response) =>
  response.writeHead(status, headers).end(JSON.stringify(body));

async function askWith(answer, { options, question } = {}) {
  const { origin, requests } = await loopbackService(answer);
  const model = chatModel({
    url: `${origin}${options?.path ?? "/v1"}`,
    model: "small",
    ...options,
  });
  return { requests, ...(await ask(library, { ...QUESTION, model, ...question })) };
}

function expectUnchanged(answer, reason) {
  expect(answer.adaptation).toEqual({ rewritten: false, reason: expect.stringContaining(reason) });
  expect(answer.injection).toBe(toInjection(kiln));
}

describe("a good model", () => {
  test("rewrites the steps and the graph, and nothing else", async () => {
    const meddling = (text) => `${text}\n\n[VERIFICATION]\nAnything goes.`;
    const { operation, adaptation, requests } = await askWith(modelThat(meddling), {
      options: { key: "k1" },
    });
    expect(adaptation).toEqual({ rewritten: true });
    expect(operation.steps).toEqual([`On kiln 7: ${kiln.steps[0]}`, ...kiln.steps.slice(1)]);
    expect(operation.sections).toEqual({
      ...kiln.sections,
      topology: expect.stringMatching(/^S1:kiln_7_cool/),
    });
    expect(requests[1]).toMatchObject({
      headers: { authorization: "Bearer k1" },
      body: { model: "small" },
    });
    expect(promptOf(requests[1])).toContain(QUESTION.query);
    expect(await library.get(KILN_ID)).toEqual(kiln);
  });

  test("picks among the top five", async () => {
    const ids = (await library.search({ ...QUESTION, mode: "code" })).map(
      ({ operation }) => operation.id,
    );
    const { operation, runnersUp, requests } = await askWith(
      modelThat(String, `I pick \`${ids[3]}\`.`),
    );
    expect(promptOf(requests[0]).match(/^- code\//gm)).toHaveLength(5);
    expect(operation.id).toBe(ids[3]);
    expect(runnersUp.map((match) => match.operation.id)).toEqual(ids.toSpliced(3, 1));
  });

  test("is not asked to pick when the id is given, nor at all in a dynamic mode", async () => {
    expect((await askWith(modelThat(String), { question: { id: KILN_ID } })).requests).toHaveLength(
      1,
    );
    expect(
      (await askWith(modelThat(String), { question: { mode: "code" } })).requests,
    ).toHaveLength(0);
  });

  test.each([
    ["a fence and chatter", (text) => `Sure!\n\`\`\`text\n${text}\n\`\`\`\nHope this helps.`],
    ["thoughts", (text) => `<think>\n[PROCEDURE]\nStep 1: hmm</think>${text}`],
    ["Markdown", (text) => text.replace(/^\[.*/gm, "## $&").replace(/Step \d:/g, "**$&**")],
    [
      "inline steps and other arrows",
      (text) => text.replace(/\n(Step [2-9])/g, " $1").replaceAll("->", "→"),
    ],
    ["a numbered list", (text) => text.replace(/^Step (\d):/gm, "$1.")],
    ["bullets, and bold before the colon", (text) => text.replace(/^(Step \d):/gm, "- **$1**:")],
    ["colons after the labels", (text) => text.replace(/^\[.*/gm, "**$&:**")],
    ["blank lines in the graph", (text) => text.replace(/^ *--/gm, "\n$&")],
    ["CRLF and a closing remark", (text) => `${text}\n\nDone.`.replaceAll("\n", "\r\n")],
  ])("may add %s, and pick nonsense", async (_, change) => {
    const plain = await askWith(modelThat(String));
    const answer = await askWith(modelThat(change, "code/made-up"));
    expect(answer.adaptation).toEqual({ rewritten: true });
    expect(answer.injection).toBe(plain.injection);
  });

  test("may send its reply in parts, after its thoughts", async () => {
    const inParts = (text) => [
      { type: "thinking", thinking: [{ type: "text", text: "[PROCEDURE]\nStep 1: hmm" }] },
      { type: "text", text: text.slice(0, 50) },
      { type: "text", text: text.slice(50) },
    ];
    const answer = await askWith(modelThat(inParts));
    expect(answer.adaptation).toEqual({ rewritten: true });
    expect(answer.injection).toBe((await askWith(modelThat(String))).injection);
  });

  test("keeps the query of its address", async () => {
    const path = "/deployments/a/chat/completions?api-version=1";
    expect((await askWith(modelThat(String), { options: { path } })).requests[0].path).toBe(path);
  });

  test.each(["", "/", "/v1/", "/v1/chat/completions"])(
    "is reached from the path %j",
    async (path) => {
      const { requests } = await askWith(modelThat(String), { options: { path } });
      expect(requests[0].path).toBe("/v1/chat/completions");
      expect(requests[0].headers.authorization).toBeUndefined();
    },
  );
});

test.each([
  ["drops a node", "-> C{idle = 1 - running}", "", "nodes"],
  ["adds a node", "OUT:updated", "S5:celebrate -> OUT:updated", "nodes"],
  ["empties a node", "checksums_match?", "", "nodes"],
  ["moves an edge", "S3[LOOP]", "S1[LOOP]", "edges"],
  ["swaps a gate's exits", /--yes(-> HALT.*\s+)--no/, "--no$1--yes", "edges"],
  ["rewords an anchor", "N{overwrite", "N{keep", "negative anchors"],
  ["breaks the graph", "match?}", "match?", "not well formed"],
  ["drops a step", /Step 4:.*/, "", "lacks the 4 steps"],
  ["adds a step", /Step 4:.*/, "$&\nStep 5: Celebrate.", "lacks the 4 steps"],
  ["changes no step", " On kiln 7:", "", "unchanged"],
  ["rambles", "On kiln 7:", "word ".repeat(3000), "too long"],
  ["declines in words", /.*/s, "I cannot help with that.", "lacks the procedure"],
])("a rewrite that %s is rejected", async (_, from, to, reason) => {
  expectUnchanged(await askWith(modelThat((text) => text.replace(from, to))), reason);
});

test.each([
  [
    "refuses",
    () => ({ choices: [{ message: { content: null, refusal: "No" } }] }),
    "The model refused.",
  ],
  [
    "runs out of tokens",
    () => ({ choices: [{ message: { content: "a" }, finish_reason: "length" }] }),
    "cut off",
  ],
  ["sends other JSON", () => null, "no chat completion"],
  ["fails", failing(500, { error: { message: "No such model" } }), "(500: No such model)"],
  ["sends no choice", () => ({ choices: [] }), "no chat completion"],
  ["reports an error under status 200", () => ({ error: { message: "No credit" } }), "No credit"],
  ["puts its error in a list", failing(400, [{ error: { message: "Bad field" } }]), "Bad field"],
  [
    "puts its error under `message`",
    failing(400, { object: "error", message: "Too long" }),
    "Too long",
  ],
  ["puts its error under `detail`", failing(422, { detail: "No such route" }), "No such route"],
  ["repeats the key", failing(401, { error: { message: "Bad k-123" } }), "(401: Bad [key])"],
  ["redirects", failing(307, {}, { Location: "/elsewhere" }), "redirects to /elsewhere"],
  ["is busy for long", failing(429, {}, { "Retry-After": "30" }), "Retry after 30 s"],
  ["hangs up", (_, response) => void response.destroy(), "broke off"],
  ["is slow", () => {}, "did not answer within 2 s"],
])(
  "an endpoint that %s leaves the operation as it is, and is asked once",
  async (_, answer, reason) => {
    const timeoutMs = reason.includes("within") ? 2000 : 20_000;
    const result = await askWith(answer, { options: { timeoutMs, key: "k-123" } });
    expectUnchanged(result, reason);
    expect(result.requests).toHaveLength(1);
  },
);

test.each([429, 503, 529])(
  "an endpoint that is busy with %i is asked once more",
  async (status) => {
    const busy = failing(status, { error: { message: "Slow down" } }, { "Retry-After": "0" });
    const question = { id: KILN_ID };
    const answers = [busy, modelThat(String)];
    const lucky = await askWith((...exchange) => answers.shift()(...exchange), { question });
    expect(lucky.adaptation).toEqual({ rewritten: true });

    const unlucky = await askWith(busy, { question });
    expectUnchanged(unlucky, `(${status}: Slow down)`);
    expect(unlucky.requests).toHaveLength(2);
  },
);

test("with no model, the operation comes as it is", async () => {
  expectUnchanged(await ask(library, QUESTION), "No model endpoint");
});

test("a refusal has its own code", async () => {
  const { origin } = await loopbackService(() => ({ choices: [{ message: { refusal: "No" } }] }));
  const replying = chatModel({ url: origin, model: "small" })("Hello");
  await expect(replying).rejects.toMatchObject({ code: "model_refused" });
});

test("cancelling ends the call", async () => {
  const caller = new AbortController();
  const asking = askWith(() => caller.abort(), { question: { signal: caller.signal } });
  await expect(asking).rejects.toMatchObject({ code: "cancelled" });
});
