// Claude Code keeps megabytes of history beside its servers. A syntax tree of that is slow to build
// after every edit, so large top-level values are swapped for short placeholders while we work.
import { randomUUID } from "node:crypto";

const MIN_FOLD_LENGTH = 65_536;

export interface Fold {
  key: string;
  /** A JSON string that stands in the text for `source`. */
  placeholder: string;
  source: string;
  value: unknown;
}

/** Only plain, valid JSON is folded, so that a fold can hide no mistake and no comment. */
export function fold(text: string): { folded: string; folds: Fold[] } {
  const folds: Fold[] = [];
  const document = text.length > MIN_FOLD_LENGTH ? parseObject(text) : undefined;
  if (!document) return { folded: text, folds };

  let folded = "";
  let copied = 0;
  for (const { key, start, end } of topLevelContainers(text)) {
    if (end - start < MIN_FOLD_LENGTH) continue;
    const placeholder = `"${randomUUID()}"`;
    folds.push({ key, placeholder, source: text.slice(start, end), value: document[key] });
    folded += text.slice(copied, start) + placeholder;
    copied = end;
  }
  return { folded: folded + text.slice(copied), folds };
}

export function unfold(folded: string, folds: readonly Fold[]): string {
  return folds.reduce(
    (text, { placeholder, source }) => text.replace(placeholder, () => source),
    folded,
  );
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    return text.trimStart().startsWith("{") ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** The members of a valid JSON object that are objects or lists. */
function topLevelContainers(text: string): { key: string; start: number; end: number }[] {
  const found = [];
  let depth = 0;
  let lastString = "";
  let start = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      const quote = at;
      for (at++; text[at] !== '"'; at++) if (text[at] === "\\") at++;
      if (depth === 1) lastString = text.slice(quote, at + 1);
    } else if (character === "{" || character === "[") {
      if (++depth === 2) start = at;
    } else if ((character === "}" || character === "]") && --depth === 1) {
      found.push({ key: JSON.parse(lastString), start, end: at + 1 });
    }
  }
  return found;
}
