// Every repeat below is bounded or starts from a literal, so redaction takes linear time.

const MASK = "REDACTED";

/** Credentials that say what they are. */
const KNOWN_TOKEN = new RegExp(
  `(?<![\\w-])(?:${[
    /(?:AKIA|ASIA)[0-9A-Z]{16}\b/,
    /gh[pousr]_[A-Za-z0-9]{20,}/,
    /github_pat_\w{20,}/,
    /glpat-[\w-]{20,}/,
    /sk-(?=[\w-]{0,40}[\dA-Z])[\w-]{20,}/,
    /(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{10,}/,
    /xox[abeprs]-[\w-]{10,}/,
    /AIza[\w-]{30,}/,
    /ya29\.[\w-]{20,}/,
    /(?:npm|hf)_[A-Za-z0-9]{30,}/,
    /pypi-AgE[\w-]{20,}/,
    /SG\.[\w-]{16,64}\.[\w-]{16,}/,
    /eyJ[\w-]{8,2000}\.[\w-]{8,8000}\.[\w-]{8,}/,
    /hooks\.slack\.com\/services\/[\w/]{20,}/,
  ]
    .map((pattern) => pattern.source)
    .join("|")})`,
  "g",
);

/** A key's body may be cut off, or be spread over string literals or the lines of a diff. */
const PRIVATE_KEY =
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)((?:[^-]|-(?!----)){0,16000})/g;
/** A full line of base64, or the short last one. The `n` of an escaped line break stays. */
const KEY_LINE =
  /(?<!\\)[A-Za-z0-9+/]{32,}=*|(?<=\n[ +-]?|\\n)[A-Za-z0-9+/]{2,31}={0,2}(?=(?:\r?\n|\\n)[ +]?$)/g;

const URL_PASSWORD = /(:\/\/[^\s:/@"'`]{0,100}:)(?![$%{<])[^\s/@"'`]{1,200}(?=@)/g;
const AUTHORIZATION = /\b((?:Bearer|Basic) )(?=[\w.~+/-]{0,64}[\d=])[\w.~+/-]{12,}=*/g;

/** `password = "…"`, `"apiKey": "…"`, `DB_SECRET=…`, `--token=…`: a telling name, then a value. */
const NAMED_VALUE =
  /((?:(passw(?:or)?d|passphrase|secret)(?:[_-]?key)?|(?:api|access|private|auth|signing|encryption|account)[_-]?key|token|credentials?)["'\]]{0,2}(?:: ?(?:&?str|string))?[ \t]{0,8}(?::=|=>|[:=])[ \t]{0,8})(?:(["'`])([^"'`\n]{4,500})\3|([\w+/~!@#%^*-][\w+/~!@#$%^*=.-]{5,500})(?=$|[\s,;&"']))/gi;

/**
 * Replaces secrets with `REDACTED`. Lines keep their numbers and strings their quotes, so
 * redacted code still lexes as before, and redacting twice changes nothing more.
 */
export function redact(text: string): string {
  return text
    .replace(
      PRIVATE_KEY,
      (_, header: string, body: string) => header + body.replace(KEY_LINE, MASK),
    )
    .replace(KNOWN_TOKEN, MASK)
    .replace(URL_PASSWORD, `$1${MASK}`)
    .replace(AUTHORIZATION, `$1${MASK}`)
    .replace(NAMED_VALUE, maskNamedValue);
}

function maskNamedValue(
  match: string,
  name: string,
  passwordWord: string | undefined,
  quote: string | undefined,
  quoted: string | undefined,
  bare: string | undefined,
): string {
  if (quoted !== undefined) {
    const isTemplate = /\$\{|\{\{|^\{\w*\}$|^\s|\s$/.test(quoted);
    // A lexer's `token = "comma"` is no secret; a password may be any word.
    const isSecret = passwordWord !== undefined || looksRandom(quoted) || /^\S{16,}$/.test(quoted);
    return isSecret && !isTemplate ? `${name}${quote}${MASK}${quote}` : match;
  }
  // Unquoted, it may be code (`token = nextToken`), unless it is written as a shell variable is.
  const isVariable = /^[A-Z_]+=$/.test(name);
  const isMember = /^[A-Za-z_]\w*(\.[A-Za-z_]\w*)+$/.test(bare!);
  return !isMember && (isVariable || looksRandom(bare!)) ? name + MASK : match;
}

function looksRandom(value: string): boolean {
  return /^\S{7,}$/.test(value) && /\d/.test(value) && /[a-z]/i.test(value);
}
