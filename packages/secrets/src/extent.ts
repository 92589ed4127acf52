// Where a value ends. Each function gets the rest of a line, from the value's start.

/** The text of a value, and how far into the line it starts. */
export interface Value {
  text: string;
  offset: number;
}

const OPENING_QUOTE = /^(?:[bBrRuUfNE@$]|br|rb)?(\\*["'`])/;
/** A quote that is followed by anything else is part of the value, however badly escaped. */
const AFTER_STRING = /^(?:$|[\s,;)\]}>/.+:&|#<?]|\\[nr]|\\*["'`](?:$|[\s,;)\]}]))/;
/** How shells and SQL put a single quote into a string. */
const QUOTED_QUOTE = /^(?:'\\''|'"'"'|''(?=.*'))/;

export function openingQuote(line: string): string | undefined {
  return OPENING_QUOTE.exec(line)?.[1];
}

/** The inside of the string that starts a line. With no end in sight, it takes the whole line. */
export function quotedValue(line: string, quote: string): Value {
  const offset = line.indexOf(quote) + quote.length;
  let lastQuote = line.length;
  for (let at = offset; at < line.length; at++) {
    const ahead = line.slice(at, at + 80);
    const escaped = quote === "'" ? QUOTED_QUOTE.exec(ahead) : null;
    if (escaped) at += escaped[0].length - 1;
    else if (ahead.startsWith(quote)) {
      lastQuote = at;
      if (AFTER_STRING.test(ahead.slice(quote.length))) break;
    } else if (line[at] === "\\") {
      // Not every syntax has escapes, so this may be the end after all.
      if (line[at + 1] === quote) lastQuote = at + 1;
      // In a string within a string, an escape is itself escaped.
      at += quote.length > 1 && line[at + 1] === "\\" ? (line[at + 2] === "\\" ? 3 : 2) : 1;
    }
  }
  return { text: line.slice(offset, lastQuote), offset };
}

/** The part of a line that lies in the string that `quote` opened, up to an escaped line break. */
export function withinString(line: string, quote: string): string {
  for (let at = 0; at < line.length; at++) {
    if (line[at] === quote) return line.slice(0, at);
    if (line[at] === "\\" && /[nr]/.test(line[++at] ?? "")) return line.slice(0, at - 1);
  }
  return line;
}

/** Up to a space that is neither escaped nor inside an interpolation. */
export function firstWord(line: string): string {
  const template =
    /^(?:\$?\{\{ .{0,200}?\}\}|\$\([a-z<][\w./-]* .{0,200}\)|<%=.{0,200}?%>|<[a-z]+(?: [\w./-]+){1,6}>)/.exec(
      line,
    );
  const from = template?.[0].length ?? 0;
  const end = line.slice(from).search(/(?<!\\)\s/);
  return end < 0 ? line : line.slice(0, from + end);
}

/** What shows that `NAME=value` was only the start of a command. */
const COMMAND_FOLLOWS =
  /^[ \t]+(?:\\$|[&|;>]|--?[a-zA-Z]|\w+=|[.~]{0,2}\/|\$|(?:npm|npx|pnpm|yarn|bun|node|python3?|pytest|uv|go|cargo|make|docker|bundle|rails|java|mvn|psql|pg_\w+|mysql\w*|sh|bash|sudo|exec|git|gh|curl)\b|[\w./-]+(?: [\w./-]+){0,3} --?[a-zA-Z])/;

/** A setting takes the rest of its line, spaces included, up to a comment. */
export function settingValue(line: string): string {
  const word = firstWord(line);
  const rest = line.slice(word.length);
  if (COMMAND_FOLLOWS.test(rest)) return word;
  const comment = rest.search(/\s[#;]\s/);
  return word + (comment < 0 ? rest : rest.slice(0, comment)).trimEnd();
}

/** Tells which string a place in a text is in. Ask in order, so that the text is read once. */
export class Strings {
  readonly #text: string;
  #at = 0;
  #quote: string | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  /** The quote that is open at `place`, counting from the start of its line. */
  around(place: number): string | undefined {
    const text = this.#text;
    const lineStart = this.#at + text.slice(this.#at, place).lastIndexOf("\n") + 1;
    if (lineStart > this.#at) [this.#at, this.#quote] = [lineStart, undefined];
    for (; this.#at < place; this.#at++) {
      const char = text[this.#at]!;
      if (char === "\\") this.#at += Number(text[this.#at + 1] !== "\n");
      else if (char === this.#quote) this.#quote = undefined;
      else if (!this.#quote && "\"'`".includes(char)) {
        const isApostrophe = /\w\w$|[^\Wbfru]$/.test(
          text.slice(Math.max(0, this.#at - 2), this.#at),
        );
        if (!isApostrophe) this.#quote = char;
      }
    }
    return this.#quote;
  }
}
