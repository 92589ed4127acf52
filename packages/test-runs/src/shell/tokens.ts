export interface Token {
  type: "word" | "operator" | "redirection";
  /** A word without its quotes, or the operator. */
  text: string;
  isQuoted?: boolean;
  /** The commands of a word's `$(...)`s. */
  substitutions?: string[];
  /** A redirection's file, or the text of a here-document. */
  target?: string;
}

const SPACE = /(?:[ \t\r]|\\\r?\n)+|#[^\n]*/y;
const REDIRECTION = /(<<<|<<-?|\d?[<>]&|&>>?|\d?>[>|]?|\d?<)(?!\()[ \t]*/y;
const OPERATOR = /&&|\|[|&]?|;;?|[&\n()]/y;
const PLAIN = /[^\s;&|()<>'"\\$`]+/y;
const PLAIN_IN_QUOTES = /[^"\\$`]+/y;
const SAME_AS: Record<string, string> = { "\n": ";", ";;": ";", "|&": "|" };

/** The last token is always a `;`. */
export function* tokenize(line: string): Generator<Token> {
  let at = 0;
  /** Where the line goes on after its next break, if here-documents lie between. */
  let afterDocuments = 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const match = pattern.exec(line);
    if (match) at = pattern.lastIndex;
    return match;
  }

  function upTo(end: number): string {
    const text = line.slice(at, end < 0 ? undefined : end);
    at += text.length;
    return text;
  }

  function word(): Token {
    const token: Token = { type: "word", text: "" };
    let inQuotes = false;
    while (at < line.length) {
      token.text += take(inQuotes ? PLAIN_IN_QUOTES : PLAIN)?.[0] ?? "";
      const [char, following = ""] = [line[at], line[at + 1]];
      if (char === '"') {
        inQuotes = !inQuotes;
        token.isQuoted = true;
        at++;
      } else if (char === "'") {
        token.isQuoted = true;
        token.text += upTo(line.indexOf("'", ++at));
        at++;
      } else if (char === "\\") {
        // A backslash before a letter is kept, for the sake of Windows paths.
        const stays = inQuotes ? !'"\\$`\n'.includes(following) : /[\w.]/.test(following);
        token.text += (stays ? char : "") + (following === "\n" ? "" : following);
        at += 2;
      } else if (following === "(" && char && "$<>".includes(char)) {
        const text = upTo(endOfSubstitution(line, at + 2));
        token.text += text;
        token.substitutions ??= [];
        if (!text.startsWith("$((")) token.substitutions.push(text.slice(2, -1));
      } else if (char === "$" || char === "`") {
        token.text += upTo(char === "`" ? line.indexOf("`", at + 1) + 1 || -1 : at + 1);
      } else break;
    }
    return token;
  }

  function hereDocument(delimiter: string): string {
    const start = afterDocuments || line.indexOf("\n", at) + 1 || line.length;
    const { end, after } = endOfDocument(line, start, delimiter);
    afterDocuments = after;
    return line.slice(start, end);
  }

  while (at < line.length) {
    if (take(SPACE)) continue;
    const start = at;
    const redirection = take(REDIRECTION)?.[1];
    const operator = redirection ? undefined : take(OPERATOR)?.[0];
    if (redirection) {
      const { text } = word();
      const target = /^<<-?$/.test(redirection) ? hereDocument(text) : text;
      yield { type: "redirection", text: redirection.replace(/^<<.$/, "<<"), target };
    } else if (operator) {
      if (operator === "\n" && afterDocuments) [at, afterDocuments] = [afterDocuments, 0];
      yield { type: "operator", text: SAME_AS[operator] ?? operator };
    } else {
      const token = word();
      if (at > start) yield token;
      else at++;
    }
  }
  yield { type: "operator", text: ";" };
}

function endOfDocument(
  line: string,
  start: number,
  delimiter: string,
): { end: number; after: number } {
  for (let end = start; end < line.length; ) {
    const after = line.indexOf("\n", end) + 1 || line.length;
    if (line.slice(end, after).trim() === delimiter) return { end, after };
    end = after;
  }
  return { end: line.length, after: line.length };
}

/** Just past the closing bracket. Brackets in quotes and here-documents do not count. */
function endOfSubstitution(line: string, start: number): number {
  const piece = /<<-? ?["']?(\w+)["']?[^\n]*\n|'[^']*'|"[^"]*"|\\.|[()]/g;
  piece.lastIndex = start;
  let depth = 1;
  for (let match = piece.exec(line); match; match = piece.exec(line)) {
    if (match[1]) piece.lastIndex = endOfDocument(line, piece.lastIndex, match[1]).after;
    else if (match[0] === "(") depth++;
    else if (match[0] === ")" && --depth === 0) return piece.lastIndex;
  }
  return line.length;
}
