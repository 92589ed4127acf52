export type Token =
  | { type: "arrow"; text: string; label?: string }
  /** `├→` or `└→`, which starts one branch of a fork. */
  | { type: "branch"; text: string }
  | { type: "ellipsis"; text: string }
  | { type: "word"; text: string; unclosed: boolean };

// Every repeat is bounded, because these are tried at each position of the text.
const ARROW = /--(\w[\w ]{0,39})-{0,2}[>→]|-{1,2}>|→/y;
const BRANCH = /[├└][─-]{0,3}[>→]/y;
const ELLIPSIS = /\.{3}|…/y;
const RE_ENTER = /RE-ENTER\s{1,200}at\s{1,200}\w{1,20}/y;
const NODE_START = /[A-Z][\w-]{0,40}[:{[]|[SG]\d|for_each|(?:OUT|HALT|JOIN|RE-ENTER)\b/y;
const SPACES = /[^\S\n]+/y;
const WHITESPACE = /\s+/y;
const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

export function* tokenize(text: string): Generator<Token> {
  let at = matchAt(WHITESPACE, text, 0)?.[0].length ?? 0;
  while (at < text.length) {
    const token = connectorAt(text, at) ?? wordAt(text, at);
    yield token;
    at += token.text.length;
    at += matchAt(WHITESPACE, text, at)?.[0].length ?? 0;
  }
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function connectorAt(text: string, at: number): Token | undefined {
  if (!"-→├└.…".includes(text.charAt(at))) return undefined;
  const arrow = matchAt(ARROW, text, at);
  if (arrow) return { type: "arrow", text: arrow[0], label: arrow[1]?.trim().toLowerCase() };
  const branch = matchAt(BRANCH, text, at);
  if (branch) return { type: "branch", text: branch[0] };
  const ellipsis = matchAt(ELLIPSIS, text, at);
  return ellipsis ? { type: "ellipsis", text: ellipsis[0] } : undefined;
}

/** One node or jump. Brackets may hold anything, arrows and line breaks included. */
function wordAt(text: string, start: number): Token {
  const reEnter = matchAt(RE_ENTER, text, start);
  if (reEnter) return { type: "word", text: reEnter[0], unclosed: false };

  let at = start;
  let isTagged = false;
  while (at < text.length && !connectorAt(text, at)) {
    const char = text.charAt(at);
    if (char in CLOSERS) {
      at = afterBracket(text, at);
      if (at < 0) return { type: "word", text: text.slice(start).trimEnd(), unclosed: true };
    } else if (/\s/.test(char)) {
      // A label such as `S1:list the writers` runs on to the end of its line, or the next node.
      const spaces = isTagged ? matchAt(SPACES, text, at) : null;
      if (!spaces || matchAt(NODE_START, text, at + spaces[0].length)) break;
      at += spaces[0].length;
    } else {
      isTagged ||= char === ":";
      at++;
    }
  }
  return { type: "word", text: text.slice(start, at).trimEnd(), unclosed: false };
}

/** Counts only the opener's own kind of bracket, since labels are prose and may hold a lone one. */
function afterBracket(text: string, start: number): number {
  const opener = text.charAt(start);
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    if (text[at] === opener) depth++;
    else if (text[at] === CLOSERS[opener] && --depth === 0) return at + 1;
  }
  return -1;
}
