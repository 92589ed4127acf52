/**
 * One lexer reads every language, so that a fragment gives the same tokens as its file. A dialect
 * settles only what the text nearby cannot: whether `//` divides, indentation ends a block, `--`
 * starts a comment, or a bare word is a command.
 */
export const DIALECTS = ["general", "python", "shell", "sql"] as const;
export type Dialect = (typeof DIALECTS)[number];

const NAMES: Record<Dialect, string> = {
  general:
    "js jsx mjs cjs ts tsx mts cts vue svelte go rs java kt kts scala swift dart c h cc cpp cxx " +
    "hh hpp hxx m mm cs rb php javascript typescript golang rust kotlin c++ c# csharp ruby",
  python: "py pyi pyw python",
  shell: "sh bash zsh ksh shell",
  sql: "sql",
};

const BY_NAME = new Map(
  DIALECTS.flatMap((dialect) => NAMES[dialect].split(" ").map((name) => [name, dialect] as const)),
);

/** The dialect of a file name or a language's name, if it is source code that we know. */
export function dialectOf(hint: string | undefined): Dialect | undefined {
  return hint ? BY_NAME.get(hint.slice(hint.lastIndexOf(".") + 1).toLowerCase()) : undefined;
}

const PYTHON =
  /^[ \t]*(?:(?:async |def |class |if |elif |for |while |with |except|try|else|finally)[^\n{};]{0,300}:[ \t]*(?:#.{0,200})?\r?$|(?:async )?def \w+\(.{0,200}[(,]\r?$|from [\w.]+ import |"""|raise [A-Z]\w*\()/m;
const SHEBANG = /^\ufeff?#!.{0,40}sh\b/;
const SHELL = /^[ \t]*(?:fi|done|esac)[ \t]*\r?$|; (?:then|do)[ \t]*\r?$/m;
/** Other languages often hold a shell script in a string. */
const NOT_SHELL = /^[ \t]*(?:def|class|import|from|use|pub|fn|func|package|const|#include) /m;
const SQL =
  /^(?:\s|--.*\n){0,200}(?:select\s[^=(]|insert\s+into\s|update\s+\S+\s+set\s|delete\s+from\s|(?:create|alter|drop)\s+(?:table|index|unique|view|or)\s|with\s+\w+\s+as\s*\()/i;
const C_LIKE = /(?:\) ?\{|;)\r?$/m;

export function guessDialect(text: string): Dialect {
  const sample = text.slice(0, 4000);
  if (SQL.test(sample) && !/^\s*select \{/.test(sample)) return "sql";
  if (SHEBANG.test(sample) || (SHELL.test(sample) && !NOT_SHELL.test(sample))) return "shell";
  if (!PYTHON.test(sample)) return "general";
  return !C_LIKE.test(sample) || /^[ \t]*(?:def|elif) /m.test(sample) ? "python" : "general";
}
