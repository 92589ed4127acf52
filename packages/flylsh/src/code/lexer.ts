import { hashText } from "../hash.ts";
import { APOSTROPHE, DOLLAR, Kind, type Scan } from "./cursor.ts";
import type { Dialect } from "./dialect.ts";
import { scan } from "./scanner.ts";
import {
  ACCESSORS,
  CONTINUES_AFTER,
  CONTINUES_BEFORE,
  DEFINERS,
  DIRECTIVES,
  IMPORTERS,
  KEYWORDS,
  LIGHT,
} from "./vocabulary.ts";

/** Code without its layout: tokens as parallel arrays, and where each statement starts. */
export interface Tokens {
  source: string;
  dialect: Dialect;
  length: number;
  kind: number[];
  /** A hash of the token as written. */
  text: number[];
  /** The same, except that all locals are alike, and so are all strings. */
  shape: number[];
  /** How much the token says, in tenths; nothing in an import. */
  weight: number[];
  start: number[];
  end: number[];
  /** The first token of each statement, and then `length`. */
  statements: number[];
}

export const [OPEN_PAREN, CLOSE_PAREN, OPEN_SQUARE, CLOSE_SQUARE, OPEN_BRACE, CLOSE_BRACE, COMMA] =
  [..."()[]{},"].map((symbol) => hashText(symbol)) as [
    number,
    number,
    number,
    number,
    number,
    number,
    number,
  ];
const [SEMICOLON, COLON, EQUALS, BANG, MINUS, DOUBLE_MINUS, PATH, HASH] = "; : = ! - -- :: #"
  .split(" ")
  .map((symbol) => hashText(symbol));
const DOT = hashText(".");
const ANY_LOCAL = 1;
const ANY_STRING = 2;
const LIGHT_WEIGHT = 3;
/** By `Kind`. */
const WEIGHTS = [LIGHT_WEIGHT, 30, 10, 15, 6, 10];

/** Reads any text, in any language, whole or in part. Never throws, and takes linear time. */
export function lex(source: string, dialect: Dialect): Tokens {
  const raw = scan(source, dialect);
  const tokens: Tokens = {
    source,
    dialect,
    length: 0,
    kind: [],
    text: [],
    shape: [],
    weight: [],
    start: [],
    end: [],
    statements: [],
  };
  const brackets: number[] = [];
  const indents: number[] = [];
  let ended = true;
  let defining = false;

  for (let at = 0; at < raw.kind.length; at++) {
    const text = raw.text[at]!;
    let kind = raw.kind[at]!;
    const symbol = kind === Kind.Symbol ? text : 0;
    if (symbol === SEMICOLON) {
      ended = true;
      continue;
    }
    if (symbol === COMMA && isCloser(raw.text[at + 1])) continue;

    const startsLine = raw.indent[at]! >= 0;
    if (startsLine && !ended) ended = endsAtNewline(raw, at, dialect, brackets.length > 0);
    if (dialect === "python" && ended && startsLine && brackets.length === 0) {
      // A block that ends by indentation gets the brace that it would have elsewhere.
      for (let open = closedBlocks(indents, raw.indent[at]!); open > 0; open--) {
        tokens.statements.push(tokens.length);
        append(tokens, Kind.Symbol, CLOSE_BRACE, raw.start[at]!, raw.start[at]!);
      }
    }
    if (ended || symbol === CLOSE_BRACE) {
      tokens.statements.push(tokens.length);
      defining = false;
    }
    if (kind === Kind.Local) {
      kind = classify(source, raw, at, dialect, ended, defining ? 0 : brackets.at(-1));
      defining ||= DEFINERS.has(text) && !ACCESSORS.has(raw.text[at - 1]!);
    }
    append(tokens, kind, text, raw.start[at]!, raw.end[at]!);

    if (symbol === OPEN_PAREN || symbol === OPEN_SQUARE || symbol === OPEN_BRACE)
      brackets.push(text);
    else if (isCloser(symbol)) brackets.pop();
    ended = symbol === OPEN_BRACE || (symbol === CLOSE_BRACE && raw.kind[at + 1] !== Kind.Symbol);
  }
  tokens.statements.push(tokens.length);
  discountImports(tokens);
  return tokens;
}

/** Files of one project share their imports, whatever else they do. */
function discountImports({ text, kind, weight, statements }: Tokens): void {
  for (let statement = 0; statement < statements.length - 1; statement++) {
    const from = statements[statement]!;
    const word = text[from] === HASH ? from + 1 : from;
    const opensImport =
      IMPORTERS.has(text[word]!) && (kind[word + 1] !== Kind.Symbol || word > from);
    if (opensImport) weight.fill(0, from, statements[statement + 1]);
  }
}

function append(tokens: Tokens, kind: number, text: number, start: number, end: number): void {
  const mayBeLight = kind === Kind.Symbol || kind === Kind.Keyword;
  tokens.kind.push(kind);
  tokens.text.push(text);
  tokens.shape.push(kind === Kind.Local ? ANY_LOCAL : kind === Kind.String ? ANY_STRING : text);
  tokens.weight.push(mayBeLight && LIGHT.has(text) ? LIGHT_WEIGHT : WEIGHTS[kind]!);
  tokens.start.push(start);
  tokens.end.push(end);
  tokens.length++;
}

function isCloser(text: number | undefined): boolean {
  return text === CLOSE_PAREN || text === CLOSE_SQUARE || text === CLOSE_BRACE;
}

function endsAtNewline(raw: Scan, at: number, dialect: Dialect, inBrackets: boolean): boolean {
  if (dialect === "sql") return false;
  if (dialect === "shell") return true;
  if (dialect === "python" && inBrackets) return false;
  const goesOn =
    (raw.kind[at - 1] !== Kind.String && CONTINUES_AFTER.has(raw.text[at - 1]!)) ||
    (raw.kind[at] !== Kind.String && CONTINUES_BEFORE.has(raw.text[at]!));
  return !goesOn;
}

/** How many blocks end before a statement at `indent`. Updates the stack of open ones. */
function closedBlocks(indents: number[], indent: number): number {
  let closed = 0;
  for (; indents.length > 0 && indents.at(-1)! > indent; closed++) indents.pop();
  if (indents.at(-1) !== indent) indents.push(indent);
  return closed;
}

/** Whether a word is a keyword, a meaningful name or a local, from its neighbours alone. */
function classify(
  source: string,
  raw: Scan,
  at: number,
  dialect: Dialect,
  startsStatement: boolean,
  bracket: number | undefined,
): number {
  const text = raw.text[at]!;
  const before = at > 0 && raw.kind[at - 1] !== Kind.String ? raw.text[at - 1]! : 0;
  const after = raw.kind[at + 1] === Kind.Symbol ? raw.text[at + 1] : 0;
  const initial = source.charCodeAt(raw.start[at]!);
  if (before === HASH && DIRECTIVES.has(text)) return Kind.Keyword;
  // PHP joins strings with a dot, as in `"Hi " . $name`.
  const isJoined =
    initial === DOLLAR &&
    before === DOT &&
    (raw.end[at - 1] !== raw.start[at] || raw.kind[at - 2] === Kind.String);
  if (ACCESSORS.has(before) && !startsStatement && !isJoined) return Kind.Name;
  if (KEYWORDS.has(text)) return Kind.Keyword;
  if (initial === APOSTROPHE) return Kind.Local;
  if (initial === DOLLAR) return source[raw.start[at]! + 1] === "_" ? Kind.Name : Kind.Local;
  if (dialect === "sql") return Kind.Name;
  if (dialect === "shell") {
    const isVariable = after === EQUALS || source[raw.start[at]! - 1] === "{";
    return isVariable ? Kind.Local : Kind.Name;
  }
  if (DEFINERS.has(before) && !startsStatement) return Kind.Local;
  if (DEFINERS.has(text) && (startsStatement || raw.kind[at + 1] === Kind.Local))
    return Kind.Keyword;
  if (after === OPEN_PAREN || after === PATH || (initial >= 65 && initial <= 90)) return Kind.Name;
  if (source.endsWith("_t", raw.end[at])) return Kind.Name;
  const touchesNext = raw.start[at + 1] === raw.end[at];
  if (after === BANG && touchesNext) return Kind.Name;
  if (after === COLON && (before === OPEN_BRACE || before === COMMA || at === 0)) {
    return bracket === OPEN_BRACE || bracket === undefined ? Kind.Name : Kind.Local;
  }
  if (after === EQUALS && touchesNext) {
    const isArgument = before === OPEN_PAREN || before === COMMA || at === 0;
    return isArgument && bracket !== 0 ? Kind.Name : Kind.Local;
  }
  if (isFlag(raw, at)) return Kind.Name;
  // A statement that opens with two words opens with a type or a command.
  const takesOperand =
    raw.indent[at + 1] === -1 &&
    (after === 0 ? !KEYWORDS.has(raw.text[at + 1]!) : isFlag(raw, at + 2));
  return startsStatement && takesOperand ? Kind.Name : Kind.Local;
}

/** As in `rm -rf`: a dash that follows a word and a space, and touches the word at `at`. */
function isFlag(raw: Scan, at: number): boolean {
  return (
    at >= 2 &&
    (raw.text[at - 1] === MINUS || raw.text[at - 1] === DOUBLE_MINUS) &&
    raw.kind[at] === Kind.Local &&
    raw.end[at - 1] === raw.start[at] &&
    raw.kind[at - 2] === Kind.Local &&
    raw.end[at - 2]! < raw.start[at - 1]! &&
    !KEYWORDS.has(raw.text[at - 2]!)
  );
}

/** The index of the statement that holds `token`. */
export function statementAt({ statements }: Tokens, token: number): number {
  let low = 0;
  for (let high = statements.length - 2; low < high; ) {
    const middle = (low + high + 1) >>> 1;
    if (statements[middle]! <= token) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Where `token` starts in the source; the source's end, for a token past the last. */
export function offsetOf(tokens: Tokens, token: number): number {
  return tokens.start[token] ?? tokens.source.length;
}
