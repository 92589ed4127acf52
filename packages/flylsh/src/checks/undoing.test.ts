import { describe, expect, test } from "vitest";
import { openMemory } from "../fixtures/memory.ts";
import { amongOthers } from "../fixtures/samples.ts";

const GUARD = "  if (request.contentLength === 0) return next();\n";
const THEN = `function checkType(request, allowed, next) {
${GUARD}  const type = request.headers.get("content-type");
  if (!allowed.includes(type)) return reject(request, 415);
  return next();
}
`;
/** Every neighbour of the guard has been rewritten since. */
const TODAY = `function checkType(request, options, next) {
  metrics.count("checks");
${GUARD}  const { mediaType } = parseMediaType(request.header(CONTENT_TYPE));
  const isAllowed = options.types.some((pattern) => matches(pattern, mediaType));
  if (isAllowed) {
    return next();
  }
  throw new UnsupportedMediaType(mediaType);
}
`;

async function guarded(failing = THEN.replace(GUARD, ""), fixed = THEN) {
  const { memory } = await openMemory();
  const { lessonIds } = await memory.learnFix({
    path: "lib/type.js",
    failing: amongOthers(failing),
    fixed: amongOthers(fixed),
    error: "415 with no body",
    test: { name: "passes an empty request" },
  });
  const alarms = (before: string, after: string, path = "src/type.js") =>
    memory.checkChange({ path, before: amongOthers(before), after: amongOthers(after) });
  return { memory, alarms, id: lessonIds[0]! };
}

describe("a lesson follows its code", () => {
  test("a plain undo is an alarm, however the neighbours have changed, until it is dismissed", async () => {
    const { memory, alarms, id } = await guarded();
    const undone = TODAY.replace(GUARD, "");
    expect(await alarms(TODAY, undone)).toMatchObject([
      { lessonId: id, line: 83, route: "undo", test: { name: "passes an empty request" } },
    ]);
    const diff = `+++ b/src/type.js\n@@ -82 +82 @@\n   metrics.count("checks");\n-${GUARD}`;
    expect((await memory.check(diff)).alarms).toMatchObject([{ file: "src/type.js" }]);
    await memory.dismiss(id);
    expect(await alarms(TODAY, undone)).toEqual([]);
  });

  test("also when the fixed line has itself been edited", async () => {
    const line = "  return store.read(key.toLowerCase(), limit);\n";
    const then = `function find(key, limit) {\n  audit(key);\n${line}}\n`;
    const { alarms } = await guarded(then.replace(".toLowerCase()", ""), then);
    const today = `function find(name, limit) {\n  audit(name, clock.now());\n  return store.read(name.toLowerCase(), limit, FRESH);\n}\n`;
    expect(await alarms(today, today.replace(".toLowerCase()", ""))).toMatchObject([{ line: 83 }]);
  });

  test("also when the fix only deleted", async () => {
    const close = "  request.body.close();\n";
    const { alarms } = await guarded(THEN.replace(GUARD, GUARD + close), THEN);
    const today = THEN.replace("  const type", "  trace(request.id, clock.now());\n  const type");
    expect(await alarms(today, today.replace("  const type", `${close}  const type`))).toHaveLength(
      1,
    );
  });

  test("also when the helper that the fix called is deleted with it, but not when that is inlined", async () => {
    const call = "  if (hasNoBody(request)) return next();\n";
    const checks = ["HEAD", "GET", "OPTIONS", "TRACE"].map(
      (verb) => `request.isMethod(Verb.${verb})`,
    );
    const helper = `function hasNoBody(request) {\n  return ${checks.join(" || ")};\n}\n`;
    const { alarms } = await guarded(THEN.replace(GUARD, ""), THEN.replace(GUARD, call));
    const today = TODAY.replace(GUARD, call) + helper;
    expect(await alarms(today, TODAY.replace(GUARD, ""))).toHaveLength(1);
    const inlined = call.replace("hasNoBody(request)", checks.join(" || "));
    expect(await alarms(today, TODAY.replace(GUARD, inlined))).toEqual([]);
  });

  const tidied = (guard: string) => `function checkType(req, options, next) {
  metrics.count("checks");
${guard}  const { mediaType } = parseMediaType(req.header(CONTENT_TYPE));
  if (!options.types.some((type) => matches(type, mediaType))) throw new UnsupportedMediaType(mediaType);
  return next();
}
`;
  test("a rewrite that drops the fix and keeps the rest is an alarm", async () => {
    expect(await (await guarded()).alarms(TODAY, tidied(""))).toMatchObject([{ route: "undo" }]);
  });

  test.each([
    ["says the fix in other words", tidied("  if (!req.contentLength) return next();\n")],
    ["moves the fix", TODAY.replace(GUARD, "").replace("  metrics", `${GUARD}  metrics`)],
    [
      "puts something new in its place",
      TODAY.replace("request.contentLength === 0", "isEmpty(request)"),
    ],
    ["deletes the whole function", ""],
  ])("an edit that %s is not", async (_, after) => {
    expect(await (await guarded()).alarms(TODAY, after)).toEqual([]);
  });

  test("the same line in other code is not the fix", async () => {
    const other = `function upload(request, bucket) {\n${GUARD}  return bucket.put(request.stream);\n}\n`;
    const { memory } = await guarded();
    const change = { path: "src/upload.js", before: other, after: other.replace(GUARD, "") };
    expect(await memory.checkChange(change)).toEqual([]);
  });
});
