// With no quotes around it, a value may be the secret itself, or code, or the rest of a sentence.
import { firstWord } from "./extent.ts";
import { looksGenerated } from "./formats.ts";
import { type Site, startsLine } from "./leads.ts";
import { looksRandom, SECRET_WORD, type Syntax } from "./literals.ts";
import { isUpperCase } from "./names.ts";

/** Words that follow an option in a sentence about it, and the next option of a command. */
const NO_ARGUMENT =
  /^(?:--?[a-z][a-z-]*(?:=.*)?|[A-Z_]+|[&|<>\\]+|and|are|for|the|was|with|when|will|can|from|that|flag|option|argument|parameter|value|header|token|auth\w*|instead)[.:]?$/;

/** Whether `value`, with which `line` starts, is the secret itself. `quote` is the string around it. */
export function isLiteral(
  value: string,
  line: string,
  site: Site,
  quote: string | undefined,
  syntax: Syntax,
): boolean {
  switch (site.form) {
    case "element":
      return !/^<[a-z]/.test(value);
    case "setting":
      return syntax === "config" || !(isExpression(firstWord(value)) && /[,({]$|\)$/.test(value));
    case "argument":
      return !NO_ARGUMENT.test(value) || looksGenerated(value);
    case "mentioned":
      return looksRandom(value) && /\d/.test(value) && !/^[a-z]+\d*[.(-]/.test(value);
    case "assigned":
      return isAssignedLiteral(value, line, site, quote !== undefined, syntax);
    default:
      return true;
  }
}

function isAssignedLiteral(
  value: string,
  line: string,
  site: Site,
  isInString: boolean,
  syntax: Syntax,
): boolean {
  const { name, before, lead } = site;
  if (/^(?:OLD)?PWD$/.test(name) && /^(?:\/|[A-Z]:)/.test(value)) return false;
  if (syntax === "config" && startsLine(site)) return !/^[[{#](?: |$)/.test(value);

  const word = firstWord(value);
  const mayBeCode = !isInString && !name.startsWith("-");
  const isCode = isExpression(mayBeCode ? firstWord(line) : word);
  const isVariable = lead === "=" && isUpperCase(name);
  if (syntax === "code" && mayBeCode && !(isVariable && startsLine(site))) {
    // A bare secret can still occur in code, inside a comment or a string of several lines.
    const isAlone = word === line && lead !== " = ";
    return isAlone && /^\w/.test(word) && looksGenerated(word) && (!isCode || /^\w+$/.test(word));
  }

  // As in a shell, an option, an address, a connection string or a log.
  const isField = /[?&;]$|=[^;]*; $|^[^(]*[^\s,(] $/.test(before);
  if (isVariable || (lead === "=" && (isField || !mayBeCode))) {
    if (!isCode) return true;
    if (!mayBeCode) return !(fetchesSecret(word) && /[.(]/.test(word));
    return !fetchesSecret(word) && !(firstWord(line).endsWith(",") && !looksRandom(word));
  }

  const isRegExp =
    lead.includes(" =") && /^\/.*\/[a-z]*(?:\.\w+)?[,;]?$/.test(word) && /\\[a-zA-Z]/.test(word);
  if (isRegExp) return false;
  // `token:12:3` is a place in a file.
  if (!isCode) return (lead !== ":" || looksGenerated(word)) && word.length >= 6 && /\w/.test(word);
  // It reads as code, but so do `hunter2` and `swordfish`.
  if (fetchesSecret(word)) return false;
  if (
    /^\w[\w-]*[!?]*$/.test(word) &&
    /\d/.test(word) &&
    (looksRandom(word) || /^\d{6,}$/.test(word))
  )
    return true;
  const isWholeLine = startsLine(site) && value === line.trimEnd();
  if (!isWholeLine || name.toLowerCase().endsWith(value.toLowerCase())) return false;
  if (isUpperCase(name)) return !isUpperCase(value) && /^[\w .!?-]+$/.test(value);
  // Statements are nearly always indented, and an INI file's settings nearly never.
  return /^[\w.!?-]+$/.test(value) && (!lead.includes(" =") || before === "");
}

const NAME = String.raw`[$@]{0,2}[A-Za-z_]\w*`;
/** Names with what joins them, up to the first space or string. */
const EXPRESSION = new RegExp(
  String.raw`^(?:[!&*:(\[{<|/-]|\.\.\.){0,3}(?:(?:${NAME}|\d+)(?:(?:[)\]>]*(?:[?!&]?\.|::|->|[,:=/+-]|\|\|?|&&|[?!]?[(\[<]+[&*!:{-]?)|\(\)\.|\[\]\.?)(?:${NAME}|\d+))*)?(?:[?!]?[(\[{<]+(?:[a-z]?["'\`/].*)?|[?!]?[(\[{]*[)\]}>]*[!?]?[,;:.]?)$`,
);

/** Whether the first word of an unquoted value reads as code. */
function isExpression(word: string): boolean {
  if (/^[&@]?[a-z][a-z_]{2}[A-Za-z_]{5,}[({<)]|^(?:[A-Z][a-z]{2,}){2,}[({]/.test(word)) return true;
  if (/^[a-z]{2}\w+\.[A-Za-z][a-z]{2}\w*\(/.test(word)) return true;
  if (!EXPRESSION.test(word)) return false;
  const names = word.split(/["'`]/, 1)[0]!;
  return !looksGenerated(names) || /^[a-z_]{3,}[.(]/.test(names);
}

/** Whether an expression's own words show that it fetches a secret, as `wolf.river.stone` does not. */
function fetchesSecret(word: string): boolean {
  const isLookup = /^(?:self|this|process|os|env|config|settings|args|opts|options|var)\./.test(
    word,
  );
  return (
    isLookup ||
    /^(?:[a-z_]{3}|[A-Z][a-z]{2}|ENV)[\w.]*[([](?:$|.*["'\])(,]$)/.test(word) ||
    (SECRET_WORD.test(word) && /[._A-Z]/.test(word) && !/\d/.test(word))
  );
}
