// The ways in which a value is given to a name, or to a command.
import type { Meaning } from "./names.ts";

/**
 * What may follow a lead:
 * - `string`: only a quoted value. Anything else there is code.
 * - `assigned`: a quoted value, or a bare one, which may be code or prose.
 * - `setting`: a quoted value, or the rest of the line.
 * - `argument`: one word of a command.
 * - `mentioned`: a word in a sentence.
 * - `element`: the text up to a closing tag.
 * - `userinfo`: a password in an address, up to its `@`.
 */
export type Form =
  "string" | "assigned" | "setting" | "argument" | "mentioned" | "element" | "userinfo";

/** A place where a secret may be given. */
export interface Site {
  form: Form;
  name: string;
  meaning: Meaning;
  /** The line up to the name, and what lies between the name and the value. */
  before: string;
  lead: string;
  /** Where the value starts. */
  at: number;
}

/** Only indentation, a line number, a keyword, or the mark of a list, comment or diff comes first. */
export function startsLine({ before }: Site): boolean {
  return /^[\s#;>+-]*(?:\d+[:→\t]\s*)?(?:(?:export|ENV|ARG|set|SET|readonly|local) +|\/\/\S+:)?$/.test(
    before,
  );
}

interface Lead {
  form: Form;
  /** From the name's end to the value's start. */
  after: RegExp;
  /** What the line must have before the name. */
  before?: RegExp;
  name?: RegExp;
}

const LABELLED = /(?:name|key)\\?["']?[ \t]*[:=][ \t]*\\?["']?$/i;
const THEN_STRING = / {0,8}(?:={1,3}|!==?|=>|\?\?=?|\|\|=?|\?:| or)\s{0,40}(?=[bru@]?\\?["'`])/;

const sticky = (...parts: RegExp[]) => new RegExp(parts.map(({ source }) => source).join(""), "y");

/** The first that fits counts. */
export const NAME_LEADS: Lead[] = [
  // A variable's value may itself start with `=` or `>`.
  { form: "assigned", before: /^[\s+-]*(?:export )?$/, name: /^[A-Z\d_]+$/, after: /=(?=\S)/y },
  // `name: DB_PASSWORD`, then `value: …`, in YAML, JSON or XML.
  { form: "setting", before: LABELLED, after: /\\?["']?,?\s{1,80}(?:Parameter)?value: +/iy },
  {
    form: "string",
    before: LABELLED,
    after: /\\?["'],?\s{0,80}\\?["']?(?:Parameter)?value\\?["']? ?[:=] ?/iy,
  },
  { form: "string", before: /variable "$/, after: /" \{[^}]{0,300}?\bdefault +=[ \t]*/y },
  { form: "element", before: /<(?:\w+:)?$/, after: /(?: [\w:]+="[^"\n]{0,80}"){0,3}>/y },
  { form: "element", before: LABELLED, after: /["']>(?:\s{0,80}<value>)?/y },
  { form: "element", before: /<key>$/, after: /<\/key>\s{0,80}<string>/y },
  // `define("DB_PASSWORD", "…")`, `getenv("DB_PASSWORD", "…")`, `setPassword("…")`.
  {
    form: "string",
    before:
      /(?:define|env\w*|\b(?:get|fetch|put|set|add|config)|Property|Default|Header|Variable)\( ?["']$/i,
    after: /["'], ?(?:default ?[=:] ?)?/y,
  },
  { form: "string", name: /(?:^|\.)(?:(?:set|with)\w+|password)$/i, after: /\(/y },
  // A declaration with a type, a comparison, a fallback, or a string on the next line.
  {
    form: "string",
    after: sticky(/(?:\??: ?[&\w][\w'<>[\]|? ]{0,24}?| string|\[\d{0,4}\])?/, THEN_STRING),
  },
  { form: "string", before: /["']$/, after: sticky(/\\?["'][\])]?/, THEN_STRING) },
  { form: "argument", before: /\$\{$/, after: /:[-=]?(?![?+])/y },
  {
    form: "assigned",
    after: /(?:\\*["']\]?|\])?(?:=|[ \t]{0,40}(?::=(?= |["'])|\?=|=(?![=>~])|:(?!:)))[ \t]{0,40}/y,
  },
  {
    form: "argument",
    before: /(?:^|[\s"'])$/,
    name: /^--?[a-z]/,
    after: /[ \t]{1,8}|(?=["'],)["'], ?(?=["'])/y,
  },
  { form: "setting", before: /^\s*ENV +$/, after: /[ \t]{1,40}/y },
  {
    form: "argument",
    before: /\b(?:(?:config|configure|secrets?) set|setenv|setx|set -\w+|login \S+) +(?:\S+:)?$/i,
    after: /[ \t]{1,40}/y,
  },
  {
    form: "argument",
    name: /^(?:requirepass|masterauth|rootpw|bindpw|auth_pass)$/,
    after: /[ \t]{1,40}/y,
  },
  // SQL's `PASSWORD '…'`, and C's `#define`.
  { form: "string", after: /[ \t]{1,40}(?=[NE]?["'])/y },
  {
    form: "mentioned",
    name: /(?:password|phrase|secret|key|token)$/i,
    after: / (?:is|was|to):? (?!`)/y,
  },
];

/** Places that take a secret with no name beside it. Each ends where the secret starts. */
const PLACES: [Form, RegExp][] = [
  [
    "userinfo",
    /:\/\/[^\s:/"'`[]{0,100}:|jdbc:oracle:\w{1,8}:\w{1,100}\/|\b\w{1,40}:(?=[^\s:]{1,100}@(?:tcp|unix)\()/,
  ],
  ["string", /\b(?:IDENTIFIED|identified) (?:(?:WITH|with) \w{1,40} )?(?:BY|by) (?=["'])/],
  ["argument", /\bIDENTIFIED BY (?!RANDOM|PASSWORD)/],
  [
    "string",
    /(?:\bauth ?= ?|(?:Basic|Digest)Auth|NetworkCredential|PasswordCredentials|\.login)\(["'][^"'\n]{0,100}["'], ?/,
  ],
  ["argument", /\b(?:mysql|mariadb)[\w-]{0,10} (?:[^\n|;&]{0,200}? )?-p(?=\S)/],
  [
    "argument",
    /\b(?:sshpass|(?:docker|podman|az|oc|registry) login|mongo(?:sh|dump|restore)?) (?:[^\n|;&]{0,200}? )??-p ?/,
  ],
  [
    "argument",
    /\b(?:redis-cli (?:[^\n|;&]{0,200}? )??-a|(?:sqlcmd|bcp) (?:[^\n|;&]{0,200}? )??-P) /,
  ],
  [
    "argument",
    /\bcurl (?:[^\n]{0,200}? )??(?:-u ?|--user[ =])["']?[^\s:]{1,100}:| -pass(?:in|out)? pass:/,
  ],
  [
    "argument",
    /\becho (?:-n )?(?=[^\n|]{1,200}\| ?(?:[^\n|]{0,200}--password-stdin|sudo -S|chpasswd))/,
  ],
  ["argument", /\b[Aa]uthorization\\?["']?[:,=] ?\\?["']?(?:Bearer|Basic|[Tt]oken|ApiKey) /],
  ["argument", /\b[Cc]ookie: (?:[^\n]{0,200}?; )??[\w.-]{0,40}(?:[Ss]ess|SESS|sid)[\w.-]{0,20}=/],
];

/** All of them as one search, with a group each. */
export const PLACE = new RegExp(PLACES.map(([, lead]) => `(${lead.source})`).join("|"), "g");

export function formOf(place: RegExpExecArray): Form {
  return PLACES[place.indexOf(place[0], 1) - 1]![0];
}
