import fc from "fast-check";
import { expect, test } from "vitest";
import { Kind } from "./cursor.ts";
import { DIALECTS, type Dialect, guessDialect } from "./dialect.ts";
import { exactDigest, shapeDigest } from "./digest.ts";
import { readCode } from "./features.ts";
import { lex } from "./lexer.ts";

/** Statements as text, with `V` for a local and `S` for a string. */
function outline(source: string, dialect: Dialect = guessDialect(source)): string[] {
  const { statements, kind, start, end } = lex(source, dialect);
  const show = (at: number) =>
    kind[at] === Kind.Local
      ? "V"
      : kind[at] === Kind.String
        ? "S"
        : source.slice(start[at], end[at]) || "·";
  return statements.slice(1).map((to, at) => {
    const from = statements[at]!;
    return Array.from({ length: to - from }, (_, step) => show(from + step)).join(" ");
  });
}

test.each([
  ["const a = b.c(d, 'e'); // note", ["const V = V . c ( V , S )"]],
  ["send({ key: value, })", ["send ( {", "key : V", "} )"]],
  ["total = a +\n  b\n  .c()\nnext()", ["V = V + V . c ( )", "next ( )"]],
  [
    "def f(x):\n    '''Doc.'''\n    if x:\n        g(k=x)\n    return x // 2",
    ["def V ( V ) :", "if V :", "g ( k = V )", "·", "return V // 2"],
  ],
  ["fn f<'a, 'b>(x: &'a str)", ["fn V < V , V > ( V : & V V )"]],
  ["x = /[/'\"]/g.test(y) / 2", ["V = S . test ( V ) / 2"]],
  ["the end of a template`;\nrun(`a`)", ["the V of V V `", "run ( S )"]],
  [`x =\n  /${"a".repeat(400)}\`/;\nrun(\`a\`)`, ["V = S", "run ( S )"]],
  ["use a;\nlet s = '\nfi\n';\nrun(s);", ["use V", "let V = '", "V", "'", "run ( V )"]],
  ["run();\n */", ["run ( )", "* /"]],
  ["rm -rf $dir", ["rm - rf V"]],
  ["# define MAX_SIZE 4\n# include the rest later", ["# define MAX_SIZE 4"]],
  [" * ends a comment, don't read it\n */\nrun()", ["run ( )"]],
  [
    '    ends a docstring.\n    """\n    run()\n\ndef g():\n    """Begins one',
    ["run ( )", "·", "def V ( ) :"],
  ],
  ['import os\n"""\nA note.\n"""\nrun()', ["import V", "run ( )"]],
])("%j", (source, expected) => {
  expect(outline(source)).toEqual(expected);
});

test.each([
  ["f(a, 'b')", '\ufefff(\r\n  a,\r\n  "b", // why\r\n);'],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the code under test
  ['x = "a " + b + "!"', "x = `a ${b}!`"],
  ['x = "a " + b + "!"', 'x = f"a {b}!"'],
  ["select a from b", "SELECT a\nFROM b -- all"],
])("%j is the same code as %j", (a, b) => {
  expect(exactDigest(readCode(a).tokens)).toBe(exactDigest(readCode(b).tokens));
});

test.each([
  ["a <= b", "a < b"],
  ["a == b", "a === b"],
  ["f(!x)", "f(x)"],
  ["n + 1", "n - 1"],
  ["wait(5000)", "wait(5)"],
  ["f(a, b, a)", "f(a, b, b)"],
  ["for x in y:\n    f(x)\n    g()", "for x in y:\n    f(x)\ng()"],
  ["# one note", "# another"],
])("%j differs from %j, whatever the names", (a, b) => {
  expect(shapeDigest(readCode(a).tokens)).not.toBe(shapeDigest(readCode(b).tokens));
});

const PIECES = [
  ..."\"'`/*#$(){}[]\\\n\r\t -:;,.<&=ab1é🙂",
  '"""',
  "f'",
  "def ",
  "//",
  "/*",
  "*/",
  "${",
  "    ",
];

test("any text lexes, into tokens that are in order and inside it", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 80, size: "max" }),
  );
  fc.assert(
    fc.property(text, fc.constantFrom(...DIALECTS), (source, dialect) => {
      const { tokens, featureAt, hash } = readCode(source, dialect);
      expect(tokens.start).toEqual(tokens.start.toSorted((a, b) => a - b));
      expect(tokens.end.every((end, at) => end >= tokens.start[at]! && end <= source.length)).toBe(
        true,
      );
      expect(new Set(tokens.statements).size).toBe(tokens.statements.length);
      expect([featureAt.length, featureAt.at(-1)]).toEqual([tokens.length + 1, hash.length]);
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test("repetitive text takes work in proportion to its length", () => {
  const { charCodeAt } = String.prototype;
  const reads = (source: string, dialect: Dialect): number => {
    let count = 0;
    String.prototype.charCodeAt = function (this: string, at: number) {
      count++;
      return charCodeAt.call(this, at);
    };
    try {
      readCode(source, dialect);
    } finally {
      String.prototype.charCodeAt = charCodeAt;
    }
    return count;
  };
  const unit = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(
      fc.constantFrom("", ...PIECES),
      unit,
      fc.constantFrom(...DIALECTS),
      (opening, piece, dialect) => {
        const [short, long] = [600, 2400].map((times) =>
          reads(opening + piece.repeat(times), dialect),
        );
        expect(long).toBeLessThan(short! * 6 + 100);
      },
    ),
    { seed: 4, numRuns: 200 },
  );
});
