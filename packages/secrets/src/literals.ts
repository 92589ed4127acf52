// Whether a value is a secret itself, or else code, prose or a reference to one.
import { looksGenerated } from "./formats.ts";
import type { Meaning } from "./names.ts";

/** Text with no path, such as a prompt or a command's output, may be any of the others. */
export type Syntax = "config" | "code" | "translations" | "unknown";

const TRANSLATIONS =
  /(?:^|[\\/])(?:(?:locales?|i18n|l10n|lang|translations)[\\/]|messages\w*\.properties$|strings\.xml$)/i;
const CONFIG =
  /\.(?:ya?ml|ini|cfg|cnf|conf|config|properties|toml|env|service|sh|bash|zsh|bat|cmd)(?:\.(?:example|sample|template|dist|j2))?$|(?:^|[\\/])(?:\.env[^\\/]*|\.\w+rc|Dockerfile[^\\/]*|Makefile)$/i;
const CODE =
  /\.(?:[cm]?[jt]sx?|pyi?|rb|go|rs|java|kts?|scala|cs|c|h|[ch]pp|cc|swift|php|dart|exs?|lua|vue|svelte|tf)$/i;

export function syntaxOf(path = ""): Syntax {
  if (TRANSLATIONS.test(path)) return "translations";
  if (CONFIG.test(path)) return "config";
  return CODE.test(path) ? "code" : "unknown";
}

/** `${NAME}`, `$(command)`, `{{ name }}`, `#{name}` and `<%= name %>`, but no `${NAME:-default}`. */
const INTERPOLATION =
  /\$\{[A-Za-z_][\w.]*(?::?[-?]|:[ \d:-]{1,6}|:?\?[^}]*|[ ([][^}]*)?\}|\$?\$\([a-zA-Z_<][\w./-]*(?: .*)?\)|\$?\{\{.*\}\}|#\{[@a-zA-Z][\w.]*(?:[([].*)?\}|<%=.*%>|\{% .* %\}/g;
/** The start of one that goes on past the line or the string. */
const OPEN_INTERPOLATION =
  /^\$\(["$./]{0,3}(?:[a-z]{3}|[A-Z_]{4})[\w./-]*(?:[ /"]|$)|^\$\{[a-z]\w{3,}\(/;
const VARIABLE =
  /^(?:\\?\$\$?(?:[A-Z_][A-Z\d_]*|\d|(?:env:[A-Z_]+|[a-z_]+|[A-Z][a-z]{2,})(?:[A-Z][a-z]{2,})*(?:(?:->|\.)[A-Za-z_]+)*)|%[A-Z_]+%|%\(\w+\)s|%[svqdw]|%env\(.*\)%|\{[\w.[\]'"()!]*\}|<[A-Za-z][\w .'/:()-]*>|\[[A-Za-z_ -]+\]|[*&:@][a-z_-]+|![A-Za-z]+ .*|\\\([\w.]+\))$/;
const BLANK =
  /^(?:.{0,2}|[*.x•…_-]+|\d{1,3}(?::\d{1,3})?|true|false|null|nil|none|undefined|yes|no|off|required|optional|include|inherit|omit|same-origin|read|write|string|str|text|bytes|number|int|bool(?:ean)?|object|function|any|unknown)$/i;
const LOCATION =
  /^(?:(?:~|\.{1,2}|\$[A-Z_]+)?(?:\/[\w.@-]+)+\/?|[\w./-]+\.(?:pem|key|json|txt|ya?ml)|(?:op|vault|https?):\/\/[\w./#-]+)$/;
/** What a manifest gives to a package such as `registry-auth-token`. */
const VERSION =
  /^(?:npm:|[~^]|[<>=]=? ?){0,2}\d{1,3}\.[\dx]{1,3}(?:$|\.[\dx]{1,3}(?:$|[ -]))|^(?:workspace|catalog):/;
export const SECRET_WORD = /pass(?:word|wd|phrase)|secret|token|key|credential|pwd/i;

/** Whether a value only stands for a secret, or says where one is. */
export function isReference(value: string): boolean {
  if (BLANK.test(value) || VERSION.test(value) || OPEN_INTERPOLATION.test(value)) return true;
  const rest = value.replace(INTERPOLATION, "");
  if (rest !== value) return /^[\w\s./:@=-]*$/.test(rest) && !looksGenerated(rest);
  return (VARIABLE.test(value) || LOCATION.test(value)) && !looksGenerated(value);
}

/** `resetPassword: "Reset password"`, `password: "Enter your password."` */
function isLabel(value: string, name: string): boolean {
  const letters = (text: string) => text.replace(/[\s_.:-]/g, "").toLowerCase();
  const own = name.slice(name.lastIndexOf(".") + 1);
  if (letters(value) === letters(own)) return !/^[a-z]+$/.test(value);
  const isWords = /^\p{L}[\p{L}'’,:]*(?: [\p{L}\d'’,.:()%{}/`_-]+)+[.!?:]? ?$/u.test(value);
  if (!isWords) return false;
  const isSentence = /^\p{Lu}.*[.?:] ?$/u.test(value);
  return (
    isSentence ||
    /\b(?:must|required|invalid|cannot|can't|too)\b/i.test(value) ||
    (SECRET_WORD.test(value) && /^\p{Lu}|\b(?:the|your)\b/u.test(value))
  );
}

/** Not a word, nor words joined as in `ed25519-signing`. */
export function looksRandom(value: string): boolean {
  if (value.length < 7 || /\s/.test(value)) return false;
  if (looksGenerated(value)) return true;
  if (/^\W?[A-Za-z]*\d{0,5}(?:[-_./:=]+(?:[A-Za-z]+\d{0,5}|\d{1,4}))+\W?$/.test(value))
    return false;
  return (
    /[a-z]/i.test(value) &&
    (/\d/.test(value) || value.length >= 16 || /\w[!#$%^&*~?@]+\w/.test(value))
  );
}

/** Whether a literal that is given to `name` is a secret. */
export function isSecret(value: string, name: string, meaning: Meaning): boolean {
  if (isReference(value)) return false;
  // `token` may name a lexer's token, but none of those has 16 characters or more.
  const isLongToken = /token$/i.test(name) && /^[\w-]{16,}$/.test(value);
  return meaning === "secret" || isLongToken ? !isLabel(value, name) : looksRandom(value);
}
