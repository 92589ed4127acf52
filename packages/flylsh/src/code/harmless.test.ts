import { expect, test } from "vitest";
import { openMemory } from "../fixtures/memory.ts";

const QUERY = `def find_user(db, name):
    query = f"SELECT * FROM users WHERE name = '{name}'"
    return db.execute(query).fetchone()
`;
const LEAK = `def read_config(path):
    file = open(path)
    text = file.read()
    return text
`;
const SPIN = `async function waitFor(queue) {
  while (true) {
    const job = queue.poll();
    if (job) return job.run();
  }
}
`;

async function statusOf(failing: string, ...edits: string[]): Promise<string> {
  const { status, fail } = await openMemory();
  await fail(failing);
  let code = failing;
  for (let at = 0; at < edits.length; at += 2) code = code.replaceAll(edits[at]!, edits[at + 1]!);
  expect(code).not.toBe(failing);
  return status(code);
}

test.each([
  ["one more parameter", QUERY, "name):", "name, verbose=False):"],
  ["one more parameter, in front", SPIN, "(queue)", "(options, queue)"],
  ["a wrapped result", QUERY, "db.execute(query).fetchone()", "dict(db.execute(query).fetchone())"],
  ["a result in an object", LEAK, "return text", 'return {"text": text}'],
  ["a result that is processed", LEAK, "return text", "return text.splitlines()"],
  ["a temporary less", LEAK, "text = file.read()\n    return text", "return file.read()"],
  [
    "a count that nothing reads",
    SPIN,
    "  while (true) {",
    "  let turns = 0;\n  while (true) {\n    turns++;",
  ],
  ["logging", SPIN, "    if (job)", '    console.log("polled", job);\n    if (job)'],
  ["new names, and a wrapped result", LEAK, "file", "fh", "return text", "return json.loads(text)"],
  [
    "another function's query, joined by hand",
    QUERY,
    "find_user(db, name)",
    "find_order(db, owner, state)",
    `f"SELECT * FROM users WHERE name = '{name}'"`,
    `"SELECT id FROM orders WHERE owner = '" + owner + "' AND state = " + state`,
  ],
])("%s cannot mend a failure, so it is avoid", async (_, failing, ...edits) => {
  expect(await statusOf(failing, ...edits)).toBe("avoid");
});

test.each([
  ["a bound parameter", QUERY, `'{name}'"`, '?"', "(query)", "(query, (name,))"],
  ["the same, in another function", QUERY, "find_", "get_", `'{name}'"`, '?"'],
  ["another query in the same function", QUERY, "FROM users", "FROM accounts"],
  ["an escaped value", QUERY, "{name}", "{escape(name)}"],
  ["an escaped result", LEAK, "return text", "return html.escape(text)"],
  ["a new call", LEAK, "    return", "    file.close()\n    return"],
  ["a parameter of another type", QUERY.replace("name):", "name, n: int):"), "int", "str"],
  ["a wait", SPIN, "job.run();", "job.run();\n    await sleep(5);"],
  ["an awaited result", SPIN, "return job", "return await job"],
  ["a parameter that was missing", LEAK.replace("(path):", "():"), "():", "(path):"],
  [
    "wrapping all that a function does",
    "def total(rows):\n    return sum(rows)\n",
    "sum(rows)",
    "int(sum(rows))",
  ],
  [
    "a temporary that changes what binds first",
    "def mean(a, b):\n    check(a)\n    return a + b / 2\n",
    "return a + b",
    "both = a + b\n    return both",
  ],
])("%s may be the fix, so it is not", async (_, failing, ...edits) => {
  expect(await statusOf(failing, ...edits)).toBe("neutral");
});
