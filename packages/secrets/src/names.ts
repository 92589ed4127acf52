// What a name says of the value that it is given.

/** `secret`: any literal is one. `maybe`: only a literal that looks like one. */
export type Meaning = "secret" | "maybe";

/** Matches from a word such as `secret` or `key` to the end of the name that holds it. */
export const NAME_END = /(?:pass|pw|psk|secret|token|key|cred|auth|salt|pepper)[\w.-]{0,60}/gi;

// The rest are matched against the name in snake_case.
const PASSWORD =
  /(?:passw(?:or)?d|pass_?phrase|passcode|secret|(?:^|_)(?:pwd|psk)|_pw|(?:_|require|store|key|ssh|db|pg)pass|masterauth)$/;
const KEY =
  /(?:(?:api|secret|private|access|signing|encryption|master|auth|app|licen[cs]e|account|shared|subscription)_?key|(?:access|auth|api|refresh|bearer|bot|session|secret|private|personal|deploy)_?token)$/;
const SETTING = /(?:^|_)token$|_(?:credentials?|creds|salt|pepper)$/;
const VAGUE =
  /(?:token|credentials?|^(?:pw|_?auth|basic_auth)|(?:^|_)(?:pass|creds|salt|passwords|secrets|api_keys))$|(?:passw(?:or)?d|secret|api_?key)_/;

/** Endings that leave the meaning as it was. */
const SAME_THING =
  /(?:_?\d|_(?:value|string|str|base|b|plain|raw|hex|data|confirm(?:ation)?|old|new|prod(?:uction)?|staging|dev|test))+$/;
/** Names of something about a secret, and other kinds of pass. */
const ANOTHER_THING =
  /_(?:name|id|ref|arn|file|path|dir|url|uri|type|field|label|header|prefix|env|var|regexp?|pattern|format|algorithm|hasher|encoder|version|chars)$|(?:existing|pull|tls|no|ask)_(?:secret|pass|password)$|(?:first|second|last|next|single|multi|render|should|must|all|tests?|checks?|to|on|not|will|did|proxy|cgi|wsgi|grpc|low|high)_pass$/;

/** Whether a name is written as environment variables are. */
export function isUpperCase(name: string): boolean {
  return /^[A-Z_][A-Z\d_]*$/.test(name);
}

/** In settings, `token` is a credential. In code it is as often a lexer's. */
export function meaningOf(name: string, isSetting: boolean): Meaning | undefined {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/[.-]/g, "_")
    .toLowerCase()
    .replace(SAME_THING, "");
  if (ANOTHER_THING.test(words)) return undefined;
  if (PASSWORD.test(words) || KEY.test(words)) return "secret";
  if (isSetting && (SETTING.test(words) || words === "pass")) return "secret";
  return VAGUE.test(words) || (isSetting && words.endsWith("_key")) ? "maybe" : undefined;
}
