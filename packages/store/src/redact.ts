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
    /(?:gsk_|xai-|dop_v1_|shp(?:at|ss|ca)_|hvs\.)[A-Za-z0-9]{24}[\w-]*/,
    /(?:GOCSPX-|xapp-\d-|sb_secret_)[\w-]{20,}/,
    /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks)\/[\w/-]{20,}/,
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

const URL_PASSWORD = /(:\/\/[^\s:/@"'`]{0,100}:)(?![$%{<])[^\s/"'`,]{1,200}(?=@)/g;
/** A token as a URL's user, or after a Telegram bot's number. */
const URL_TOKEN = /(:\/\/)[A-Za-z0-9]{32,200}(?=@)|(:)(?<=\d{8}:)AA[\w-]{30,}/g;
const CURL_PASSWORD = /(\bcurl .{0,200}?(?:-u|--user) ["']?[^\s:]{1,100}:)(?![$%{<])[^\s"']+/g;
const AUTHORIZATION = /\b((?:Bearer|Basic) )(?=[\w.~+/-]{0,64}[\d=])[\w.~+/-]{12,}=*/g;

/** `password = "…"`, `"apiKey": "…"`, `DB_SECRET=…`, `--token=…`: a telling name, then a value. */
const NAMED_VALUE =
  /((?:(passw(?:or)?d|passphrase|secret)(?:[_-]?key)?|pwd|pass(?<![a-z]pass)|(?:api|access|private|auth|signing|encryption|account)[_-]?key|token|credentials?)\\?["'\]]{0,2}(?:: ?(?:&?str|string))?[ \t]{0,8}(?::=|=>|[:=])[ \t]{0,8})(?:(\\?["'`])((?:(?!\3).){4,500})\3|([\w+/~!@#%^*-][\w+/~!@#$%^*=.-]{5,500})(?=$|[\s,;&"']))/gi;

/**
 * `getenv("STRIPE_KEY", "…")`, `--token …`, `<password>…`: a vaguer name, or any punctuation after
 * it. So the value itself must look like a secret.
 */
const NEARBY_VALUE =
  /((?:key|token|secret|password|pwd|authorization|credential|signature|sig(?==)|session_?id)[\w-]{0,20}(?:[ :=&']{1,4}(?:string|static|str|b)\b){0,2}[\s"'`\\:=>,()[\]|?]{1,24})((?=[a-z_+/-]{0,64}\d)[\w+/-]{8,}(?:=|%3D){0,2})(?![\w(])/gi;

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
    .replace(URL_TOKEN, `$1$2${MASK}`)
    .replace(CURL_PASSWORD, `$1${MASK}`)
    .replace(AUTHORIZATION, `$1${MASK}`)
    .replace(NAMED_VALUE, maskNamedValue)
    .replace(NEARBY_VALUE, maskNearbyValue);
}

function maskNamedValue(
  match: string,
  name: string,
  passwordWord: string | undefined,
  quote: string | undefined,
  quoted: string | undefined,
  bare: string | undefined,
  at: number,
  text: string,
): string {
  const before = text.slice(Math.max(0, at - 3), at);
  // In `hidden ? "password" : "text"`, the colon gives no value.
  if (/\? ["']$/.test(before) && /["'] ?:/.test(name)) return match;
  if (quoted !== undefined) {
    const isTemplate = /\$\{|\{\{|^\{\w*\}$|^[\s+,]|\s$/.test(quoted);
    // A lexer's `token = "comma"` is no secret; a password may be any word.
    const isSecret = passwordWord !== undefined || looksRandom(quoted) || /^\S{16,}$/.test(quoted);
    return isSecret && !isTemplate ? `${name}${quote}${MASK}${quote}` : match;
  }
  // Unquoted, it may be code (`token = nextToken`), unless it is written as in a shell or a
  // connection string.
  const isVariable = /^[A-Z_]+=$/.test(name) || (before.endsWith(";") && /^P\w+=$/.test(name));
  const isMember = /^[A-Za-z_]\w*(\.[A-Za-z_]\w*)+$/.test(bare!);
  const isWorkingFolder = /^PWD=\//.test(match);
  return !isMember && !isWorkingFolder && (isVariable || looksRandom(bare!)) ? name + MASK : match;
}

function maskNearbyValue(match: string, lead: string, value: string): string {
  const isPassword =
    /^p(?:assword|wd).*["'>]$|^password $/i.test(lead) &&
    [/[a-z]/, /[A-Z]/].every((kind) => kind.test(value));
  // Generated text switches between digits and cases about every other character; names seldom do.
  const switches = value.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g)?.length ?? 0;
  const isGenerated = value.length >= 16 && switches >= value.length / 4;
  return isPassword || isGenerated ? lead + MASK : match;
}

function looksRandom(value: string): boolean {
  return /^\S{7,}$/.test(value) && /\d/.test(value) && /[a-z]/i.test(value);
}
