import type { TestCode } from "./test-code.ts";

export interface TestCase {
  name: string;
  line: number;
  /** Its tokens, from its first annotation on. */
  start: number;
  end: number;
  /** How many marks, its own and its suites', may keep it from running or from failing. */
  skips: number;
  /** It or its suite is marked as the only one to run. */
  isFocused: boolean;
}

/** A test that is a call with a title: JavaScript, RSpec, Minitest, ExUnit, Pest, Catch2, Ginkgo. */
const TEST_CALL = /^(?:[xf]?(?:it|test|specify|scenario)|[XFP]?It|testWidgets|TEST_CASE|SCENARIO)$/;
const NOT_A_TEST = /^(?:describe|step|use|extend|before\w*|after\w*|info|setTimeout|slow)$/;

/** A test that is a declaration. The groups make its name. */
const DECLARATIONS = [
  /(?:async |public |static )*(?:def|function) (test\w*)/y,
  /func (?:\([^)]{0,80}\) )?((?:Test(?!Main\b)|Fuzz|test(?=\w*\(\)))\w*)\(/y,
  /(?:TYPED_)?TEST(?:_[FP])?\(\s*\w+,\s*(?:DISABLED_)?(\w+)/y,
  /#\[(?:\w+::)*(?:test|rstest|test_case)\b[\s\S]{0,2000}?\bfn (\w+)/y,
  /(?:@(?:[\w.]+\.)?\w*Test(?:Factory)?|\[(?:Fact|Theory|Test(?:Method|Case)?)|#\[Test)\b(?:(?!\bclass \w)[\s\S]){0,2000}?\b(?:void|fun|func|function|Task) (?:`([^`]+)`|(\w+))/y,
  /public void (test\w+)\(\)/y,
];

const SKIP =
  /(?<=^|\b(?:do|return) )(?:x(?:it|test|describe|context|specify|scenario)|[XP](?:It|Describe|Context)|skip|pending)\b(?! [=.:])|\b(?:it|test|describe|context|suite|concurrent|this|t|ctx|pytest|mark|unittest) \. (?:skip\w*|todo|fixme|fails|failing|xfail|runIf|importorskip|expectedFailure)\b|\. Skip(?:f|Now)? \(|@ (?:skip\w*|expectedFailure|Disabled\w*|Ignore)\b|\[ [iI]gnore\b|^# \[ cfg_attr .* ignore\b|\b(?:skipTest|SkipTest|markTest(?:Skipped|Incomplete)|GTEST_SKIP|XCTSkip\w*|DISABLED_\w+|assume(?:True|False))\b|\bSkip = "|(?:[{,] |@ tag )(?:skip : (?:true|")|: skip\b)/g;
const FOCUS =
  /^(?:(?:it|test|describe|context) \. only|f(?:it|describe|context)|F(?:It|Describe)) [(."]/;
const ANNOTATION = /^(?:@|# \[|\[ [A-Z])/;
/** How far into a statement a mark can be. */
const HEAD_TOKENS = 30;

interface Block extends Pick<TestCase, "skips" | "isFocused"> {
  indent: number;
  test?: TestCase | undefined;
}

/** A test reaches as far as the lines that are indented under it, which works in any language. */
export function testCasesOf(code: TestCode): TestCase[] {
  const { tokens } = code;
  const tests: TestCase[] = [];
  const blocks: Block[] = [{ indent: -1, skips: 0, isFocused: false }];
  /** The annotations above the statement that is to come. */
  let annotated: { start: number; skips: number } | undefined;
  /** Up to this offset we are in a test's heading, which may take several lines. */
  let headingEnd = 0;

  for (const [at, token] of tokens.entries()) {
    const { indent, offset, startsStatement } = token;
    if (!startsStatement || /^(?:[)\]{}]|end)$/.test(token.text)) continue;
    let headEnd = at + 1;
    while (headEnd < at + HEAD_TOKENS && tokens[headEnd]?.startsStatement === false) headEnd++;
    const head = code.words(at, headEnd);
    const skips = head.match(SKIP)?.length ?? 0;
    const isNewBlock = indent !== undefined && offset >= headingEnd;
    while (isNewBlock && blocks.at(-1)!.indent >= indent) {
      const { test } = blocks.pop()!;
      if (test) test.end = at;
    }
    const openTest = blocks.find((block) => block.test)?.test;
    if (openTest) openTest.skips += skips;
    if (openTest || !isNewBlock) continue;
    if (token.text === "pytestmark") blocks[0]!.skips += skips;

    const found = declaredAt(code, at) ?? calledAt(code, at);
    const own = { start: annotated?.start ?? at, skips: (annotated?.skips ?? 0) + skips };
    annotated = !found && ANNOTATION.test(head) && !/\bclass /.test(head) ? own : undefined;
    if (annotated) continue;
    const block: Block = {
      indent,
      skips: blocks.at(-1)!.skips + own.skips,
      isFocused: blocks.at(-1)!.isFocused || FOCUS.test(head),
    };
    if (found) {
      const { skips, isFocused } = block;
      block.test = {
        name: found.name,
        line: token.line,
        start: own.start,
        end: tokens.length,
        skips,
        isFocused,
      };
      tests.push(block.test);
      headingEnd = found.headingEnd;
    }
    blocks.push(block);
  }
  return tests;
}

interface Heading {
  name: string;
  headingEnd: number;
}

function declaredAt({ source, tokens }: TestCode, at: number): Heading | undefined {
  for (const pattern of DECLARATIONS) {
    pattern.lastIndex = tokens[at]!.offset;
    const match = pattern.exec(source);
    if (match) return { name: (match[1] ?? match[2])!, headingEnd: pattern.lastIndex };
  }
  return undefined;
}

function calledAt(code: TestCode, start: number): Heading | undefined {
  let at = code.words(start, start + 2) === "Deno ." ? start + 2 : start;
  if (code.word(at) === "await") at++;
  if (!TEST_CALL.test(code.word(at++))) return undefined;
  while (code.word(at) === ".") {
    if (NOT_A_TEST.test(code.word(at + 1))) return undefined;
    at += 2;
    // `each([...])` and `skipIf(...)` have arguments of their own before the title.
    if (code.word(code.after(at)) === "(" && code.word(at) !== ".") at = code.after(at);
  }
  const title = code.tokens[code.word(at) === "(" ? at + 1 : at];
  if (!title?.isString) return undefined;
  const quoted = /(["'`])((?:\\.|(?!\1).){0,300})/y;
  quoted.lastIndex = title.offset;
  const name = quoted.exec(code.source)?.[2]?.replace(/\\(?=["'`])/g, "") ?? title.text;
  return { name, headingEnd: title.offset };
}
