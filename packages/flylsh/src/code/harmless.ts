// With only a failure known, a changed copy is usually its fix. It is not when every difference is
// of a kind that mends nothing: names, an unused parameter, logging, a temporary, a wrapped result.
import { hashText } from "../hash.ts";
import { Kind } from "./cursor.ts";
import { functionNames } from "./functions.ts";
import type { Tokens } from "./lexer.ts";
import { Renaming } from "./renaming.ts";

interface Word {
  hash: number;
  text: string;
  kind: number;
}
type Statement = Word[];

const LOGS =
  /^(?:print|puts|e?println!|console\.\w+|log(?:ger|ging)?\.\w+|log(?:_\w+|[A-Z]\w*)?|fmt\.Print\w*|System\.(?:out|err)\.print\w*)\([^(]*$/;
/** Wrapped in one of these, a result may well be mended. */
const MAY_MEND =
  /escape|quote|saniti[sz]e|encode|clamp|^m(?:ax|in)$|^abs|round|floor|ceil|copy|clone/i;
const COUNTS = /^(?:\w+ )?(\w+) (?:[:+]?= \d+|\+\+)$/;
const DECLARES = new Set(["const", "let", "var"]);
const PLUS = hashText("+");

/** Whether `code` differs from `failure` only in ways that cannot have mended it. */
export function isHarmlessVariant(failure: Tokens, code: Tokens): boolean {
  if (failure.length > 2 * code.length) return false;
  const [ownName, theirName] = [failure, code].map(({ source }) => functionNames(source)[0]);
  if (!ownName !== !theirName) return false;
  // An attempt at a fix keeps its function's name. Another function has its own messages and queries.
  const isAnother = ownName !== theirName;
  const own = outline(failure, ownName, isAnother);
  const theirs = outline(code, theirName, isAnother);
  if (!own.body.some(isLogging)) theirs.body = theirs.body.filter((line) => !isLogging(line));
  theirs.body = withoutCounters(theirs.body, own.body);

  // Where a function does nothing but compute its result, wrapping that is the likely fix.
  const mayWrap = isAnother || own.body.filter((line) => line[0]!.text !== "}").length > 1;
  const [ownBody, theirBody] = [withoutTemporaries(own.body), withoutTemporaries(theirs.body)];
  if (ownBody.length !== theirBody.length) return false;
  const unwrapped = theirBody.map((line, at) => (mayWrap && unwrap(line, ownBody[at]!)) || line);

  const flatten = ({ head, parameters }: typeof own, body: Statement[]) => {
    const used = new Set(localsIn(body));
    const isUsed = ({ kind, text }: Word) => kind === Kind.Local && used.has(text);
    return [...head, ...parameters.filter((words) => words.some(isUsed)).flat(), ...body.flat()];
  };
  const [ownWords, theirWords] = [flatten(own, ownBody), flatten(theirs, unwrapped)];
  // Within one function, the wrong name may have been the bug.
  const keepsNames = ownWords.every(({ hash }, at) => hash === theirWords[at]?.hash);
  const isChanged = failure.length !== code.length;
  return (
    own.parameters.every((words) => theirs.parameters.some((other) => isRenamed(words, other))) &&
    // A new `*args` or `...rest` parameter is there to mend a call, so it is not harmless.
    !theirs.parameters
      .slice(own.parameters.length)
      .some(([first]) => /^(?:\*|\.\.)/.test(first?.text ?? "")) &&
    isRenamed(ownWords, theirWords) &&
    (isAnother || (isChanged && (keepsNames || ownName !== undefined)))
  );
}

/** Splits a function into what surrounds its parameters, those, and its statements. */
function outline(tokens: Tokens, name: string | undefined, blursProse: boolean) {
  const statements = statementsOf(tokens).map((line) => (blursProse ? blurProse(line) : line));
  const header = statements.findIndex((line) => line.some(({ text }) => text === name));
  const head = statements.slice(0, header + 1).flat();
  const parameters: Word[][] = [];
  const named = head.findLastIndex(({ text }) => text === name);
  const open = head.findIndex(({ text }, at) => at > named && text === "(");
  let close = open + 1;
  for (let depth = 0; open >= 0 && close < head.length; close++) {
    const word = head[close]!;
    depth += nesting(word);
    if (depth < 0) break;
    if (close === open + 1 || (depth === 0 && word.text === ",")) parameters.push([]);
    if (depth > 0 || word.text !== ",") parameters.at(-1)!.push(word);
  }
  head.splice(open + 1, close - open - 1);
  return { head: head.toSpliced(named, 1), parameters, body: statements.slice(header + 1) };
}

function statementsOf(tokens: Tokens): Statement[] {
  const { source, start, end, kind, text, statements } = tokens;
  const lines: Statement[] = [];
  for (let at = 0, next = 0, depth = 0; at < tokens.length; at++) {
    // Python's blocks end in a brace that is not written.
    const written = source.slice(start[at], end[at]) || (kind[at] === Kind.Symbol ? "}" : '""');
    const word = { hash: text[at]!, kind: kind[at]!, text: written };
    if (at === statements[next]) {
      next++;
      // The braces of a returned object do not end its statement.
      if (depth <= 0 || lines.at(-1)?.[0]?.text !== "return") {
        lines.push([]);
        depth = 0;
      }
    }
    depth += nesting(word);
    lines.at(-1)!.push(word);
  }
  return lines;
}

function nesting({ kind, text }: Word): number {
  return kind !== Kind.Symbol ? 0 : "([{".includes(text) ? 1 : ")]}".includes(text) ? -1 : 0;
}

const isLogging = (line: Statement) =>
  LOGS.test(line.map(({ kind, text }) => (kind === Kind.String ? "" : text)).join(""));

/** Makes all sentences alike, and all that are joined from sentences and locals. */
function blurProse(line: Statement): Statement {
  const blurred: Statement = [];
  const joinsAfter = (at: number) =>
    line[at + 1]?.hash === PLUS &&
    (line[at + 2]?.kind === Kind.String || line[at + 2]?.kind === Kind.Local) &&
    line[at + 3]?.text !== ".";
  for (let at = 0; at < line.length; at++) {
    const word = line[at]!;
    if (word.kind !== Kind.String || !/\w \w/.test(word.text)) blurred.push(word);
    else {
      const from = at;
      while (joinsAfter(at)) at += 2;
      const hasLocals = line.slice(from, at + 1).some(({ kind }) => kind === Kind.Local);
      blurred.push({ hash: Number(hasLocals), text: '""', kind: Kind.String });
    }
  }
  return blurred;
}

const localsIn = (body: Statement[]) =>
  body.flat().flatMap(({ kind, text }) => (kind === Kind.Local ? [text] : []));

/** No operator or keyword. */
const isPlain = ({ kind, text }: Word) =>
  (kind !== Kind.Symbol && kind !== Kind.Keyword) || /^[()[\]{}.,:]$/.test(text);

/** Drops new locals that are set to a number and counted up, but never read. */
function withoutCounters(body: Statement[], original: Statement[]): Statement[] {
  const written = (line: Statement) => line.map(({ text }) => text).join(" ");
  const counterIn = (line: Statement) => COUNTS.exec(written(line))?.[1] ?? "";
  const read = new Set(localsIn([...original, ...body.filter((line) => !counterIn(line))]));
  const started = new Set(body.filter((line) => / :?= /.test(written(line))).map(counterIn));
  const isDead = (name: string) => name !== "" && started.has(name) && !read.has(name);
  // A lone assignment may be to a variable outside.
  const times = (name: string) => body.filter((line) => counterIn(line) === name).length;
  return body.filter((line) => !isDead(counterIn(line)) || times(counterIn(line)) < 2);
}

/** Puts a value that is named once, and used once in the next statement, in its place. */
function withoutTemporaries(body: Statement[]): Statement[] {
  const locals = localsIn(body);
  const lines: Statement[] = [];
  for (const line of body) {
    const previous = lines.at(-1) ?? [];
    const [name, sign, ...value] = previous.slice(DECLARES.has(previous[0]?.text ?? "") ? 1 : 0);
    const use = line.findIndex(({ kind, text }) => kind === Kind.Local && text === name?.text);
    const [before = "", after = ")"] = [line[use - 1]?.text, line[use + 1]?.text];
    const isTemporary =
      name?.kind === Kind.Local &&
      /^:?=$/.test(sign?.text ?? "") &&
      locals.filter((local) => local === name.text).length === 2;
    // Anywhere else, naming a value may change what binds first, or how often it is computed.
    const standsAlone =
      /^(?:return|[(,[:=])$/.test(before) &&
      (/^[),\]}]$/.test(after) || (/^[.[]$/.test(after) && value.every(isPlain))) &&
      !/^(?:while|for)$/.test(line[0]!.text);
    if (isTemporary && standsAlone) lines[lines.length - 1] = line.toSpliced(use, 1, ...value);
    else lines.push(line);
  }
  return lines;
}

/** The `return` statement without the calls and brackets that it has around the original's value. */
function unwrap(line: Statement, original: Statement): Statement | undefined {
  const [keyword, ...words] = line;
  const value = original.slice(1);
  if (keyword!.text !== "return" || original[0]!.text !== "return" || value.length === 0) return;
  const wraps = (word: Word) => isPlain(word) && !MAY_MEND.test(word.text);
  const from = words.findIndex(
    (_, at) =>
      (at === 0 || /^[([{,:]$/.test(words[at - 1]!.text)) &&
      isRenamed(value, words.slice(at, at + value.length)) &&
      words.toSpliced(at, value.length).every(wraps),
  );
  return from < 0 ? undefined : [keyword!, ...words.slice(from, from + value.length)];
}

/** Equal but for the names of locals. */
function isRenamed(own: Word[], theirs: Word[]): boolean {
  const names = new Renaming();
  return (
    own.length === theirs.length &&
    own.every((word, at) => {
      const other = theirs[at]!;
      if (word.kind !== Kind.Local || other.kind !== Kind.Local) return word.hash === other.hash;
      return names.pair(word.hash, other.hash);
    })
  );
}
