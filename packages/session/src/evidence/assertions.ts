import type { TestCode, Token } from "./test-code.ts";

/** Something that a test checks: an assertion, an expected value, or a row of a table of cases. */
export interface Assertion {
  /** Where it starts among the file's tokens. */
  at: number;
  /** Without brackets and commas, which formatters move. */
  tokens: Token[];
  /** Equal for equal tokens. */
  key: string;
  /** A row may gain fields and stay the same case. */
  isRow?: boolean;
}

const ASSERTS =
  /^(?:_?(?:debug_|prop_)?[aA]ssert\w*|expect(?:TypeOf|Type|Error|[A-Z]\w*)?|(?:and)?Expect|[a-z]+_(?:eq|equal)|refute\w*|verify\w*|check(?:[A-Z_]\w*)?|raises|warns|(?:EXPECT|ASSERT)_\w+|(?:REQUIRE|CHECK)(?:_\w+)?|XCTAssert\w*|(?:deep|strict|deepStrict|not|notDeep|notStrict)Equal)$/;
/** These follow what they check: `total.should.equal(5)`, `_(total).must_equal 5`. */
const ASSERTS_AFTER = /^(?:[sS]hould(?:_not|Be\w*)?|(?:must|wont)_\w+)$/;
/** tape, AVA and tap; and testify. */
const ASSERTS_BY_MEMBER =
  /^(?:t \. (?:is|not|ok|notOk|true|false|truthy|falsy|like|\w*(?:[eE]quals?|[sS]ame|[tT]hrows\w*|[mM]atch|[rR]egex)|rejects|error|snapshot)|(?:require|s|suite) \. (?:Not)?(?:Equal\w*|True|False|Nil|Error\w*|Len|Contains|Empty|Zero|Greater\w*|Less\w*|Regexp|Panics|JSONEq|ElementsMatch|NoFileExists|FileExists)\w*) \(/;
const FAILS =
  /^(?:(?:t|b|tb|tt|test) \. (?:Error|Fatal|Fail)\w*|(?:(?:self|pytest|assert) \. )?fail|panic !) \(/;
/** Checks only that a step of the set-up worked. */
const ONLY_NO_ERROR = /^(?:assert|require) \. NoError|(?:^if | )\w*[eE]rr\d? != nil$/;
const EXPECTED = /^(?:want|expect|exp$|golden)\w*$/i;
const TABLE =
  /(?:^|_)(?:tests|(?:test)?cases|CASES|scenarios|table)$|\w(?:Tests|Cases|Table)$|^(?:tt|tcs|testData)$/;
const TAKES_TABLE = /^(?:each|for|parametrize|ValueSource|CsvSource)$/;
const IS_ROW = /^(?:InlineData|TestCase|DataRow|case|test_case)$/;
const NOT_A_USE = /^(?:def|func|function|fn|fun|void|class|const|let|var|#)$/;
const IMPORTS = /^(?:import|from|use|using|export|include)$/;

/** How many tokens may lie between a text and the assertion that compares with it. */
const NEAR_TOKENS = 80;
/** A longer function among an assertion's arguments is the rest of the test. */
const MAX_CALLBACK_TOKENS = 200;

export const keyOf = (tokens: Token[]): string => tokens.map(({ hash }) => hash).join();

export function assertionsOf(code: TestCode): Assertion[] {
  const { tokens } = code;
  const found: Assertion[] = [];
  const add = (start: number, end: number, isRow = false): void => {
    if (!isRow && ONLY_NO_ERROR.test(code.words(start, end))) return;
    const kept = meaningful(code, start, end, isRow);
    if (kept.length > 0) found.push({ at: start, tokens: kept, key: keyOf(kept), isRow });
    // In `page = "..."; assertEqual(render(), page)`, the text is what is expected.
    for (let at = start; at < end; at++) {
      const given = texts.get(code.word(at)) ?? -Infinity;
      if (start - given > NEAR_TOKENS) continue;
      const isCompared =
        /^[!=]==?$/.test(code.word(at - 1)) ||
        /^, \S+ \)$|^\( \S+ ,$/.test(code.words(at - 1, at + 2));
      if (!isCompared) continue;
      texts.delete(code.word(at));
      add(given, code.endOfStatement(given));
    }
  };
  /** The start of the current statement, for each bracket that is open. */
  const starts = [0];
  /** An assertion's own arguments are no further assertions, up to here or a function among them. */
  let takenUntil = 0;
  /** Where a variable was last given a text, a list or a record, by its name. */
  const texts = new Map<string, number>();

  for (const [at, { startsStatement, partner = at, text }] of tokens.entries()) {
    if (partner < at) starts.pop();
    else if (startsStatement) starts[starts.length - 1] = at;
    const statement = starts.at(-1)!;
    if (partner > at) starts.push(at + 1);
    if (opensFunction(code, at)) takenUntil = 0;
    if (at < takenUntil || !/^\w/.test(code.word(at))) continue;

    const [before, next] = [code.word(at - 1), code.word(at + 1)];
    const ahead = /^(?:t|tb?|tt|b|s|suite|test|require|self|pytest|assert|fail|panic)$/.test(text)
      ? code.words(at, at + 4)
      : "";
    const isAssigned = /^:?=$/.test(next) || (next === ":" && NOT_A_USE.test(before));
    if (IMPORTS.test(code.word(statement)) && !isAssigned) continue;

    const table = tableAt(code, at, isAssigned);
    if (table !== undefined) {
      for (const [start, end] of rowsOf(code, table)) add(start, end, true);
      takenUntil = code.after(table);
    } else if (IS_ROW.test(text) && before === "[" && next === "(") {
      add(at + 1, code.after(at + 1), true);
    } else if (isAssigned && EXPECTED.test(text) && text !== "expect") {
      takenUntil = code.endOfStatement(at);
      add(at + 2, takenUntil);
    } else if (at === statement && /^(?:want|expected)/.test(text) && /^[.[]$/.test(next)) {
      // It adds to what is expected.
      takenUntil = code.endOfStatement(at);
      add(at, takenUntil);
    } else if (isAssigned && (tokens[at + 2]?.isString || /^[[{]$/.test(code.word(at + 2)))) {
      texts.set(text, at + 2);
    } else if (FAILS.test(ahead)) {
      // The check is the condition around it, and the message is free to change.
      const condition = conditionAround(code, statement, starts.at(-2));
      if (condition) add(...condition);
    } else if (before === "." && ASSERTS_AFTER.test(text)) {
      takenUntil = code.endOfStatement(at);
      add(statement, takenUntil);
    } else if (text === "assert" && code.words(at - 1, at + 4) === ". assert ( ) .") {
      // Each link after assert_cmd's `.assert()` is one.
      takenUntil = code.endOfStatement(at);
      for (let link = at + 3; code.word(link) === "."; link = code.after(link + 2)) {
        add(link + 1, code.after(link + 2));
      }
    } else if (isAssertion(code, at) || ASSERTS_BY_MEMBER.test(ahead)) {
      // In a chain such as supertest's, each `.expect(...)` stands alone.
      const isLink = /^(?:expect|andExpect)$/.test(text) && before === ".";
      takenUntil = isLink ? code.after(at + 1) : code.endOfStatement(at);
      add(at, takenUntil);
    }
  }
  return found.sort((a, b) => a.at - b.at);
}

function isAssertion(code: TestCode, at: number): boolean {
  const [before, word, next] = [code.word(at - 1), code.word(at), code.word(at + 1)];
  // A colon makes it a key, unless it starts a symbol: `assert_equal :open, state`.
  if (next === ":") return /^(?:assert|refute)_/.test(word) && /\.(?:rb|exs)$/.test(code.path);
  if (!ASSERTS.test(word) || NOT_A_USE.test(before) || /^(?:[,)\]}=]|:=)$/.test(next)) return false;
  // Rust's `.expect("...")` only unwraps.
  if (word === "expect" && before === "." && code.path.endsWith(".rs")) return false;
  return /^[(.!<{]$/.test(next) || /^(?:assert|refute)/.test(word);
}

function opensFunction(code: TestCode, at: number): boolean {
  return code.word(at) === "{" && /^(?:\)|=>|->)$/.test(code.word(at - 1));
}

function holdsAssertion(code: TestCode, opener: number): boolean {
  const end = Math.min(code.after(opener), opener + MAX_CALLBACK_TOKENS);
  for (let at = opener; at < end; at++)
    if (/^(?:t|should|require)$/.test(code.word(at)) || ASSERTS.test(code.word(at))) return true;
  return end < code.after(opener);
}

/** A function with assertions of its own is left out, since those are read one by one. */
function meaningful(code: TestCode, start: number, end: number, isRow: boolean): Token[] {
  const kept: Token[] = [];
  for (let at = start; at < end; at++) {
    const word = code.word(at);
    const skipsName = isRow && /^(?:name|desc\w*|title|id) [:=] "/.test(code.words(at, at + 3));
    if (skipsName) at += 2;
    else if (!isRow && opensFunction(code, at) && holdsAssertion(code, at)) at = code.after(at) - 1;
    else if (!/^(?:[(){},]|=>|function|async|await|done|assert|require)$/.test(word)) {
      kept.push(code.tokens[at]!);
    }
  }
  return kept;
}

/** The `if` whose block holds the statement, in a language with braces or without. */
function conditionAround(
  code: TestCode,
  statement: number,
  outer: number | undefined,
): [number, number] | undefined {
  const end = statement - 1;
  if (!/^[{:]$/.test(code.word(end))) return undefined;
  // `if got := sum(); got != 5` has two statements.
  for (let at = end - 1; at >= Math.max(0, (outer ?? end) - 100); at--) {
    if (code.word(at) === "if") return [at, end];
    const { partner = at, indent, startsStatement } = code.tokens[at]!;
    if (partner > at || (startsStatement && indent !== undefined)) break;
    at = partner;
  }
  return undefined;
}

/** Where the list of a table of cases opens, if the token at `at` introduces one. */
function tableAt(code: TestCode, at: number, isAssigned: boolean): number | undefined {
  const word = code.word(at);
  if (word === "struct" && code.word(at - 1) === "]") {
    const list = code.after(at + 1);
    return code.word(list) === "{" ? list : undefined;
  }
  let [start, end] = [at + 2, 0];
  if (isAssigned && TABLE.test(word) && code.word(start) !== "range") end = code.endOfStatement(at);
  else if (
    TAKES_TABLE.test(word) &&
    /^[.@]$/.test(code.word(at - 1)) &&
    code.word(at + 1) === "("
  ) {
    end = code.after(at + 1) - 1;
  }
  let list: number | undefined;
  for (; start < end; start = code.after(start)) {
    const isLiteral =
      /^[[{]$/.test(code.word(start)) || /^[,=] \($/.test(code.words(start - 1, start + 1));
    // The names of pytest's parameters come before the rows, and `ids=[...]` after them.
    if (isLiteral && !opensFunction(code, start) && code.word(start - 2) !== "ids") list = start;
  }
  return list;
}

function rowsOf(code: TestCode, list: number): [number, number][] {
  const rows: [number, number][] = [];
  const end = code.after(list) - 1;
  for (let [start, at] = [list + 1, list + 1]; at <= end; at = code.after(at)) {
    if (at < end && code.word(at) !== ",") continue;
    rows.push([start, at]);
    start = at + 1;
  }
  return rows;
}
