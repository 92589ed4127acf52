import { hashText, mix, widen } from "../hash.ts";
import { Kind } from "./cursor.ts";
import { CLOSE_BRACE, COMMA, OPEN_BRACE, OPEN_PAREN, statementAt, type Tokens } from "./lexer.ts";
import { lineStart } from "./lines.ts";
import { ACCESSORS, wordSet } from "./vocabulary.ts";

const DECLARERS = wordSet("class struct enum interface const let var");
const COLON = hashText(":");
const DEF = hashText("def");
const OPENERS = wordSet("{ def class");
const ARROW = hashText("->");
const EQUALS = hashText("=");
const OPENING = wordSet("( [ {");
const CLOSING = wordSet(") ] }");
const CONTROL = wordSet("if elif else while for switch match with return");
const AS = hashText("as");
const DOT = hashText(".");
const NAMES_TABLE = wordSet("from join update");
const FOLLOWS_TABLE = wordSet(
  "where on join inner left right full cross natural outer group order having limit offset fetch " +
    "union intersect minus set select from returning window tablesample",
);
const MAX_HEADER_TOKENS = 60;
const MAX_LOOSE_TOKENS = 80;

/** Equal for code that differs only in layout, comments and quote style. */
export function exactDigest(tokens: Tokens): number {
  if (tokens.length === 0) return widen(0, hashText(tokens.source.trim()));
  return digest(tokens.text.slice(0, contentEnd(tokens, 0, tokens.length)));
}

/** Equal also when names that the code itself introduces are changed throughout. */
export function shapeDigest(tokens: Tokens, from = 0, to = tokens.length): number {
  if (tokens.length === 0) return exactDigest(tokens);
  const end = contentEnd(tokens, from, to);
  const own = ownNames(tokens, from, end);
  const shapes: number[] = [];
  for (let at = from; at < end; at++) {
    const isWord = tokens.kind[at] === Kind.Local || tokens.kind[at] === Kind.Name;
    // With a space after it, an arrow leads to a type.
    const isArrow = tokens.text[at - 1] === ARROW && tokens.end[at - 1] !== tokens.start[at];
    const isJoined = tokens.kind[at] === Kind.Local && tokens.source[tokens.start[at]!] === "$";
    const isMember = at > from && ACCESSORS.has(tokens.text[at - 1]!) && !isArrow && !isJoined;
    shapes.push((isWord && !isMember && own.get(tokens.text[at]!)) || tokens.text[at]!);
  }
  return digest(shapes);
}

/** Python's closing braces appear only when code follows, so they cannot count at the end. */
function contentEnd(tokens: Tokens, from: number, to: number): number {
  let end = to;
  while (end > from && tokens.start[end - 1] === tokens.end[end - 1]) end--;
  return end;
}

/** Locals, even where they are called, and what the code defines: numbered by first use. */
function ownNames(tokens: Tokens, from: number, to: number): Map<number, number> {
  const own = new Map<number, number>();
  for (let at = from; at < to; at++) {
    const isOwn = tokens.kind[at] === Kind.Local || isDefinition(tokens, at, from);
    if (isOwn && !own.has(tokens.text[at]!)) own.set(tokens.text[at]!, own.size + 1);
  }
  return own;
}

function isDefinition(tokens: Tokens, at: number, from: number): boolean {
  const { kind, text, statements } = tokens;
  if (kind[at] !== Kind.Name) return false;
  if (tokens.dialect === "sql" && isTableAlias(text, at)) return true;
  const before = at > from ? text[at - 1]! : 0;
  if (DECLARERS.has(before)) return true;
  if (text[at + 1] !== OPEN_PAREN || ACCESSORS.has(before)) return false;
  // A method or a C function: its parameters close, and then its body opens.
  const statement = statementAt(tokens, at);
  const end = statements[statement + 1]!;
  if (text[end - 1] !== OPEN_BRACE || end - statements[statement]! > MAX_HEADER_TOKENS)
    return false;
  const header = text.slice(statements[statement], end);
  const isFirstCall = header.indexOf(OPEN_PAREN) === at + 1 - statements[statement]!;
  return (
    isFirstCall && !CONTROL.has(header[0]!) && !header.includes(EQUALS) && depthOf(header) === 1
  );
}

/** As in `FROM orders o` or `JOIN shop.orders AS o`. */
function isTableAlias(text: number[], at: number): boolean {
  let table = text[at - 1] === AS ? at - 2 : at - 1;
  if (text[table - 1] === DOT) table -= 2;
  return NAMES_TABLE.has(text[table - 1]!) && !FOLLOWS_TABLE.has(text[at]!);
}

/** How many brackets are left open; -1 if one closes that was never opened. */
function depthOf(text: number[]): number {
  let depth = 0;
  for (let at = 0; at < text.length && depth >= 0; at++) {
    depth += OPENING.has(text[at]!) ? 1 : CLOSING.has(text[at]!) ? -1 : 0;
  }
  return depth;
}

function digest(values: number[]): number {
  let high = 1;
  let low = 2;
  for (const value of values) {
    high = mix(high, value);
    low = mix(low + 1, ~value);
  }
  return widen(high, low);
}

const BINDS_NEXT = wordSet("const let var mut def function func fn as for int auto");

const BINDS_PREVIOUS = wordSet("= := => in");

const DISCARD = hashText("_");

/**
 * Given code with the same shape digest at `offset` of `copy`: is it the same code? It is not when
 * names from outside trade places, as with swapped arguments; when just one such word changed, as
 * in mending a misspelling; or when all that changed is whether a value is discarded.
 */
export function isRenamedCopy(original: Tokens, copy: Tokens, offset = 0): boolean {
  const names = original.text.slice(0, contentEnd(original, 0, original.length));
  const changed = [...names.keys()].filter((at) => names[at] !== copy.text[at + offset]);
  const oldNames = new Set(changed.map((at) => names[at]!));
  const newNames = new Set(changed.map((at) => copy.text[at + offset]!));
  if (oldNames.size === 1 && (oldNames.has(DISCARD) || newNames.has(DISCARD))) return false;
  const firstUses = new Map(changed.toReversed().map((at) => [names[at]!, at]));
  return [...firstUses].every(
    ([name, at]) => (changed.length > 1 && !newNames.has(name)) || isBinding(original, at),
  );
}

/** Whether `original` stands at `offset` of the code token for token, names and all. */
export function standsAt(original: Tokens, code: Tokens, offset: number): boolean {
  const texts = original.text.slice(0, contentEnd(original, 0, original.length));
  return texts.every((text, at) => text === code.text[at + offset]);
}

function isBinding(tokens: Tokens, at: number): boolean {
  const { text, statements } = tokens;
  if (BINDS_NEXT.has(text[at - 1]!) || BINDS_PREVIOUS.has(text[at + 1]!)) return true;
  const statement = statementAt(tokens, at);
  const header = text.slice(statements[statement], statements[statement + 1]);
  const isParameter =
    (header.at(-1) === OPEN_BRACE || header.at(-1) === COLON) && header.includes(OPEN_PAREN);
  return isParameter && !CONTROL.has(header[0]!);
}

/** Whether the tokens are one or more whole blocks, such as a function, and not loose lines. */
export function isWholeBlock(tokens: Tokens): boolean {
  const { text, statements, length, start, source } = tokens;
  if (statements.length < 3) return false;
  if (tokens.dialect === "python") {
    const opening = source.slice(start[0], start[0]! + 10);
    const opensBlock = /^(?:@|def |async def |class |import |from )/.test(opening);
    return opensBlock && text.includes(DEF) && text[length - 1] !== COLON;
  }
  const closesLast = text[statements.at(-2)!] === CLOSE_BRACE && text[length - 1] !== COMMA;
  return closesLast && depthOf(text) === 0;
}

/** Whether code was written to stand alone: a whole block, or a few complete, unindented lines. */
export function isSelfContained(tokens: Tokens): boolean {
  if (isWholeBlock(tokens)) return true;
  const { source, start, end, text, length } = tokens;
  const isUnindented = lineStart(source, start[0] ?? 0) === start[0];
  const brackets = text.filter((_, at) => start[at] !== end[at]);
  return (
    isUnindented &&
    length <= MAX_LOOSE_TOKENS &&
    depthOf(brackets) === 0 &&
    text[length - 1] !== COLON
  );
}

/**
 * Whether `original` stands whole at `offset` of larger code. A fix often keeps the failing lines
 * and adds to them, so this holds only for a block among other blocks, or one that may be new.
 */
export function containsCopy(
  original: Tokens,
  code: Tokens,
  offset: number,
  mayBeNew = false,
): boolean {
  const end = offset + contentEnd(original, 0, original.length);
  if (offset < 0 || end > code.length || !isWholeBlock(original)) return false;
  if (shapeDigest(code, offset, end) !== shapeDigest(original)) return false;
  const statement = statementAt(code, offset);
  const isDecorated = code.source[code.start[code.statements[statement - 1]!]!] === "@";
  if (code.statements[statement] !== offset || isDecorated) return false;
  if (code.dialect === "python") {
    let next = end;
    while (next < code.length && code.start[next] === code.end[next]) next++;
    const column = (token: number) =>
      code.start[token]! - lineStart(code.source, code.start[token]!);
    if (next < code.length && column(next) > column(offset)) return false;
  }
  const opensOther = (text: number, at: number) => (at < offset || at >= end) && OPENERS.has(text);
  return (mayBeNew || code.text.some(opensOther)) && isRenamedCopy(original, code, offset);
}
