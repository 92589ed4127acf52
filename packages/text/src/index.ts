// Small helpers that keep users' text short, and keep it text wherever we print it.

// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Spells out escapes and direction overrides, which a terminal would obey. Keeps tabs and lines. */
export function terminalSafe(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** At most `maxLength` UTF-16 units, ending in an ellipsis if cut. Never splits a surrogate pair. */
export function clip(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, Math.max(0, maxLength - 1)).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Users' text as one line that a terminal shows as written. It is cut before escapes are spelled out. */
export function safeLine(text: string, maxLength = Number.POSITIVE_INFINITY): string {
  return terminalSafe(clip(oneLine(text), maxLength));
}

/** One word for a POSIX shell, in quotes unless it matches `bare`. */
export function shellWord(word: string, bare = /^[\w./:+-]+$/): string {
  return bare.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The measure behind every token budget: four characters a token. */
export function estimateTokens(text: string): number {
  return Math.ceil(text.length / 4);
}

/** `plural(3, "lesson")` is "3 lessons". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? one : many}`;
}

/** For HTML and SVG, in text and in quoted attributes. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** One line that Markdown shows as written. An underscore inside a word is harmless, so it stays. */
export function markdownText(text: string): string {
  return oneLine(text)
    .replace(/[\\`*[\]<>|~]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[#+=-]/gu, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
}

/** The choices that look most like `wanted`, best first, for "did you mean" messages. */
export function nearest(wanted: string, choices: Iterable<string>, count = 3): string[] {
  const wantedPairs = letterPairs(wanted.slice(0, 100));
  const likeness = (choice: string): number => {
    const pairs = letterPairs(choice);
    const shared = [...pairs].filter((pair) => wantedPairs.has(pair)).length;
    return shared / (pairs.size + wantedPairs.size);
  };
  return Array.from(choices, (choice) => ({ choice, score: likeness(choice) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ choice }) => choice);
}

function letterPairs(text: string): Set<string> {
  const padded = ` ${text.toLowerCase()} `;
  return new Set(Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2)));
}

/** A pattern that matches just this text. */
export function escapeRegExp(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}
