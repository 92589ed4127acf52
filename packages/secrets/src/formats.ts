// Secrets that their own look gives away. Every repeat is bounded or ends its match, so a search
// takes linear time.

export const MASK = "REDACTED";

/** Credentials that say what they are. */
const KNOWN_TOKEN = new RegExp(
  `(?:(?<![\\w-])|(?<=\\\\n))(?:${[
    /(?:AKIA|ASIA|ABIA|ACCA)[0-9A-Z]{16}\b/,
    /gh[pousr]_[A-Za-z0-9]{20,}/,
    /github_pat_\w{20,}/,
    /gl(?:pat|ptt|rt|dt|cbt|oas)-[\w-]{20,}(?:\.\w{2}\.\w{9})?/,
    /sk-(?=[\w-]{0,40}[\dA-Z])[\w-]{20,}/,
    /(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{10,}/,
    /xox[abeoprs]-[\w-]{10,}/,
    /AIza[\w-]{30,}/,
    /ya29\.[\w-]{20,}/,
    /(?:npm|hf|ntn|lin_api|r8|vc[piark]|rubygems|sbp|nfp|pul)[_-][A-Za-z0-9]{20}(?<=[\dA-Z]\w{0,19})\w*/,
    /pypi-AgE[\w-]{20,}/,
    /SG\.[\w-]{16,64}\.[\w-]{16,}/,
    /eyJ[\w-]{8,2000}\.[\w-]{8,8000}\.[\w-]{8,}/,
    /(?:gsk_|xai-|pplx-|do[opr]_v1_|shp(?:at|ss|ca|pa)_|glsa_|PMAK-|dp\.pt\.)[A-Za-z0-9]{24}[\w-]*/,
    /(?:GOCSPX-|xapp-\d-|sb_secret_|dckr_pat_|figd_|hv[sbr]\.|tskey-|sq0csp-)(?=[\w-]{0,20}[\dA-Z])[\w-]{20,}/,
    /(?:glc_|ops_ey|sntry[su]_|ATATT3)[A-Za-z0-9+/]{24}[\w+/=-]*/,
    /dapi[a-f\d]{32}(?:-\d)?/,
    /AGE-SECRET-KEY-1[A-Z\d]{50,}/,
    /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks)\/[\w/-]{20,}/,
    // A PEM key in base64, as Kubernetes keeps it: `-----BEGIN `, then `PRIVATE` at any offset.
    /LS0tLS1CRUdJTi(?=\w{0,16}(?:UFJJVkFUR|BSSVZBVE|QUklWQVRF))[A-Za-z0-9+/]+=*/,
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
  /(?<!\\)[A-Za-z0-9+/]{32,}=*|(?<=\n[ \t+-]{0,40}|\\n)[A-Za-z0-9+/]{2,31}={0,2}(?=(?:\r?\n|\\n)[ \t+]{0,40}$)/g;

/** A token as a URL's user, or after a Telegram bot's number. */
const URL_TOKEN = /(:\/\/)[A-Za-z0-9]{32,200}(?=@|:x-oauth-basic@)|(:)(?<=\d{8}:)AA[\w-]{30,}/g;
const AUTHORIZATION = /\b((?:Bearer|Basic) )(?=[\w.~+/-]{0,64}[\d=])[\w.~+/-]{12,}=*/g;

export function maskKnownFormats(text: string): string {
  return text
    .replace(PRIVATE_KEY, (_, head: string, body: string) => head + body.replace(KEY_LINE, MASK))
    .replace(KNOWN_TOKEN, MASK)
    .replace(URL_TOKEN, `$1$2${MASK}`)
    .replace(AUTHORIZATION, `$1${MASK}`);
}

/** `sig=…`, `assert token == …`: a vague name, then any punctuation, then a word with a digit. */
const NEARBY_VALUE =
  /((?:key|token|secret|password|pwd|authorization|credential|signature|sig(?==)|session_?id)[\w-]{0,20}(?:[ :=&']{1,4}(?:string|static|str|b)\b){0,2}[\s"'`\\:=>,()[\]|?]{1,24})((?=[a-z_+/-]{0,64}\d)[\w+/-]{8,}(?:=|%3D){0,2})(?![\w(])/gi;

export function maskNearNames(text: string): string {
  return text.replace(NEARBY_VALUE, (match, lead: string, value: string) => {
    const isPassword =
      /^p(?:assword|wd).*["'>]$|^password $/i.test(lead) &&
      [/[a-z]/, /[A-Z]/].every((kind) => kind.test(value));
    return isPassword || (value.length >= 16 && looksGenerated(value)) ? lead + MASK : match;
  });
}

/** Generated text switches between digits and cases about every other character; names seldom do. */
export function looksGenerated(value: string): boolean {
  const switches = value.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g)?.length ?? 0;
  return switches >= Math.max(2, value.length / 4) || /^[a-f\d]{24,}$/i.test(value);
}
