import fc from "fast-check";
import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { parseConfig } from "../install/open-config.ts";

const ENTRY = { command: "C:\\my node\\node.exe", args: ['é "q".js'] };
const added = (text, syntax = "jsonc", value = { c: "n" }) => {
  const config = parseConfig(text, syntax);
  config.set(["servers", "ours"], value);
  return config.text;
};

describe("a JSON file with large values", () => {
  const TRICKY = 'a "} ] \\ $& é';
  const history = (count) => Array.from({ length: count }, () => ({ text: TRICKY }));
  const file = (count, unit) =>
    JSON.stringify(
      { 'q"{': "[", past: history(count), servers: { log: history(count) }, z: [] },
      null,
      unit,
    );

  test.each([
    ["beside them", ["added", "ours"]],
    ["inside one", ["servers", "ours"]],
  ])("an edit %s changes nothing else, and is undone exactly", (_, path) => {
    for (const unit of [0, 2]) {
      const before = file(4000, unit);
      const config = parseConfig(before, "json");
      expect(config.get(["past", 3999, "text"])).toBe(TRICKY);
      config.set(path, ENTRY);
      const expected = JSON.parse(before);
      expected[path[0]] = { ...expected[path[0]], ours: ENTRY };
      expect(config.text).toBe(JSON.stringify(expected, null, unit));
      config.withdraw(path);
      expect(config.text).toBe(before);
    }
  });

  test("a mistake is placed by the file's own lines", () => {
    const start = `{"past": ${JSON.stringify(history(4000), null, 1)},\n`;
    expect(() => added(`${start}"servers": {},\n"servers": {}}`)).toThrow("line 12004, column 1");
    expect(() => added(`${start}"servers": }`)).toThrow("line 12003, column 12");
  });
});

describe("JSON", () => {
  test.each([
    ["", '{\n  "servers": {\n    "ours": {\n      "c": "n"\n    }\n  }\n}\n'],
    ['{"a":1}', '{"a":1,"servers":{"ours":{"c":"n"}}}'],
    ['{ "servers": { "a": 1 } }', '{ "servers": { "a": 1, "ours": {"c": "n"} } }'],
    [
      '{\r\n\t"servers": {\r\n\t\t"a": 1 // mine\r\n\t}\r\n}',
      '{\r\n\t"servers": {\r\n\t\t"a": 1, // mine\r\n\t\t"ours": {\r\n\t\t\t"c": "n"\r\n\t\t}\r\n\t}\r\n}',
    ],
    [
      '{\n    "servers": {},\n}',
      '{\n    "servers": {\n        "ours": {\n            "c": "n"\n        }\n    },\n}',
    ],
  ])("an entry follows the layout of %j", (before, after) => {
    expect(added(before)).toBe(after);
  });

  test.each([
    ['{\n "ours": 1, // a\n "b": 2\n}', '{\n  // a\n "b": 2\n}'],
    ['{\n "a": 1, // a\n // b\n "ours": 1\n}', '{\n "a": 1 // a\n // b\n}'],
    ['{\n "a": 1, // a\n "ours": 1 }', '{\n "a": 1 // a\n  }'],
    ['{"ours": 1, "b": 2}', '{ "b": 2}'],
  ])("removing from %j keeps the neighbours and their comments", (before, after) => {
    const config = parseConfig(before, "jsonc");
    config.withdraw(["ours"]);
    expect(config.text).toBe(after);
  });

  test.each([
    ['{\n  "a": }', "jsonc", "line 2, column 8: value expected"],
    ['{"a": 1,}', "json-with-comments", "a comma with nothing after it"],
    ["{} // note", "json", "allows no comments"],
    ["[]", "jsonc", "not a JSON object"],
    ['{"servers": []}', "jsonc", '"servers" is not an object'],
    ['{"servers": {}, "servers": {}}', "jsonc", "twice"],
    ["servers = { a = 1 }", "toml", "written inline"],
    ["a = 1\na = 2", "toml", "Invalid TOML at line 2"],
  ])("%j is refused", (text, syntax, message) => {
    expect(() => added(text, syntax)).toThrow(message);
  });

  test("a comment written inside a container of ours keeps it", () => {
    const originals = {};
    const first = parseConfig("{}", "jsonc", originals);
    first.set(["servers", "ours"], 1);
    const second = parseConfig(
      first.text.replace('"ours"', '// later\n    "ours"'),
      "jsonc",
      originals,
    );
    second.withdraw(["servers", "ours"]);
    expect(second.text).toBe('{\n  "servers": {\n    // later\n  }\n}');
  });

  const blank = fc
    .array(fc.constantFrom(" ", "\t", "\n", "\n  ", "\r\n", "/* } , */", "// ], \n"), {
      maxLength: 3,
    })
    .map((parts) => parts.join(""));
  const objectOf = (members) =>
    fc
      .tuple(members, blank, fc.boolean())
      .map(([list, end, comma]) => `{${list.join(",")}${comma && list.length ? "," : ""}${end}}`);
  const member = (key, value) =>
    fc.tuple(blank, blank, value, blank).map(([a, b, text, c]) => `${a}"${key}":${b}${text}${c}`);
  const some = (...members) =>
    fc
      .tuple(...members.map((one) => fc.option(one, { freq: 3 })))
      .map((list) => list.filter(Boolean));
  const plain = fc.constantFrom("1", '"http://x"', "[]", "{}");
  const servers = objectOf(some(member("a", plain), member("taken", plain), member("b", plain)));
  const document = fc
    .tuple(
      blank,
      fc.option(
        objectOf(some(member("x", plain), member("servers", servers), member("y", plain))),
        { nil: "" },
      ),
      blank,
    )
    .map((parts) => parts.join(""));

  test("in any layout, adding keeps the rest, and removing in any order gives back the bytes", () => {
    const order = fc.shuffledSubarray(["one", "two", "taken"], { minLength: 3 });
    fc.assert(
      fc.property(document, order, order, (text, adding, removing) => {
        const originals = {};
        const config = parseConfig(text, "jsonc", originals);
        for (const name of adding) {
          if (config.get(["servers", name]) === undefined) config.set(["servers", name], ENTRY);
          else config.displace(["servers", name], ENTRY);
        }
        const before = parse(text) ?? {};
        expect(parse(config.text)).toEqual({
          ...before,
          servers: { ...before.servers, one: ENTRY, two: ENTRY, taken: ENTRY },
        });
        expect(config.text.match(/\/\* \}|\/\/ \]/g)).toEqual(text.match(/\/\* \}|\/\/ \]/g));
        for (const name of removing) config.withdraw(["servers", name]);
        expect(config.text).toBe(text);
        expect(originals).toEqual({});
      }),
      { numRuns: 2000 },
    );
  });
});

describe("TOML", () => {
  test("an entry is a table at the end", () => {
    expect(added("a = 1 # mine\r\n", "toml")).toBe(
      'a = 1 # mine\r\n\r\n[servers.ours]\r\nc = "n"\r\n',
    );
  });

  test("a table goes with its own subtables, and leaves the next one's comment", () => {
    const config = parseConfig(
      'a = 1\n\n[servers.ours]\nc = 1\n\n# about b\n[b]\n\n[servers."ours".env]\nK = "v"\n',
      "toml",
    );
    config.withdraw(["servers", "ours"]);
    expect(config.text).toBe("a = 1\n\n# about b\n[b]\n");
  });

  test("in any layout, removing in any order gives back the bytes", () => {
    const lines = fc.subarray([
      "",
      "# top",
      's = """\n[servers.one]\n"""',
      "[servers.a] # a",
      "k = [\n 1, # one\n]",
      "  ",
      "[servers.taken]\n# why\nc = 'x' # old",
      "[servers.taken.env]",
      "# end",
      "",
    ]);
    const order = fc.shuffledSubarray(["one", "two", "taken"], { minLength: 3 });
    fc.assert(
      fc.property(
        lines,
        fc.constantFrom("\n", "\r\n"),
        order,
        order,
        (parts, lineEnd, adding, removing) => {
          const text = parts.join("\n").replaceAll("\n", lineEnd);
          fc.pre(text.includes("taken]") || !text.includes("taken.env"));
          const config = parseConfig(text, "toml");
          for (const name of adding) {
            if (config.get(["servers", name])) config.displace(["servers", name], ENTRY);
            else config.set(["servers", name], ENTRY);
          }
          expect(config.get(["servers"])).toMatchObject({ one: ENTRY, two: ENTRY, taken: ENTRY });
          for (const name of removing) config.withdraw(["servers", name]);
          expect(config.text).toBe(text);
        },
      ),
      { numRuns: 500 },
    );
  });
});
