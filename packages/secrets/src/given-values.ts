// Finds each value that is given to a secret's name, and masks the whole of it.

import { isLiteral } from "./bare-values.ts";
import {
  firstWord,
  openingQuote,
  quotedValue,
  Strings,
  settingValue,
  type Value,
  withinString,
} from "./extent.ts";
import { MASK } from "./formats.ts";
import { formOf, NAME_LEADS, PLACE, type Site, startsLine } from "./leads.ts";
import { isReference, isSecret, looksRandom, type Syntax } from "./literals.ts";
import { isUpperCase, meaningOf, NAME_END } from "./names.ts";

/** A value is judged by this much of its line, so that a long line is not read once for each name. */
const WINDOW = 400;

export function maskGivenValues(text: string, syntax: Syntax): string {
  const named = maskSites(text, syntax, NAME_END, namedSite);
  return maskSites(named, syntax, PLACE, (_text, match) => {
    const at = match.index + match[0].length;
    return { form: formOf(match), name: "", meaning: "secret", before: "", lead: match[0], at };
  });
}

function maskSites(
  text: string,
  syntax: Syntax,
  search: RegExp,
  siteOf: (text: string, match: RegExpExecArray, syntax: Syntax) => Site | undefined,
): string {
  const strings = new Strings(text);
  let masked = "";
  let done = 0;
  search.lastIndex = 0;
  for (let match = search.exec(text); match; match = search.exec(text)) {
    const site = siteOf(text, match, syntax);
    if (!site) continue;
    const quote = strings.around(site.at);
    let line = lineFrom(text.slice(site.at, site.at + WINDOW));
    const block = blockAt(text, site, line);
    let value = block ?? secretIn(line, site, quote, syntax);
    if (!value) continue;
    // A long secret may go on past the window, which grows until it has the secret well inside.
    for (let size = WINDOW; !block && line.length === size && value.text.length > size / 2; ) {
      size *= 4;
      line = lineFrom(text.slice(site.at, site.at + size));
      value = extentOf(line, site, quote, syntax) ?? value;
    }
    const start = site.at + value.offset;
    masked += text.slice(done, start) + (block ? value.text.replace(/\S[^\r\n]*/g, MASK) : MASK);
    done = start + value.text.length;
    search.lastIndex = done;
  }
  return masked + text.slice(done);
}

function lineFrom(text: string): string {
  const end = text.search(/[\r\n]/);
  return end < 0 ? text : text.slice(0, end);
}

function namedSite(text: string, match: RegExpExecArray, syntax: Syntax): Site | undefined {
  const end = match.index + match[0].length;
  const behind = text.slice(Math.max(0, match.index - 120), match.index);
  let start = behind.length;
  while (start > 0 && /[\w.-]/.test(behind[start - 1]!)) start--;
  if (behind[start - 1] === "\\" && behind[start] === "n") start++;
  const name = behind.slice(start) + match[0];
  const before = behind.slice(behind.lastIndexOf("\n") + 1, start);
  let meaning = meaningOf(name, syntax === "config" || isUpperCase(name) || name.startsWith("--"));
  if (!meaning) return undefined;
  if (syntax === "translations") meaning = "maybe";
  for (const { form, after, ...needs } of NAME_LEADS) {
    after.lastIndex = end;
    const lead = after.exec(text)?.[0];
    if (
      lead === undefined ||
      needs.before?.test(before) === false ||
      needs.name?.test(name) === false
    )
      continue;
    // In `hidden ? "password" : "text"`, `case "token":` and go test's `PASS:`, a colon gives nothing.
    const isNoKey =
      /(?:\? |case )["']?$/.test(before) ||
      name === "PASS" ||
      (meaning === "maybe" && /\w\/$/.test(before));
    if (isNoKey && lead.includes(":")) return undefined;
    return { form, name, meaning, before, lead, at: end + lead.length };
  }
  return undefined;
}

/** A value of several lines: a YAML block, a triple-quoted string, or a here-document. */
function blockAt(
  text: string,
  { at, before, lead, meaning }: Site,
  line: string,
): Value | undefined {
  if (meaning !== "secret") return undefined;
  const closer = /^(?:("""|''')|<<[-~]?["']?([A-Z]+)["']?$)/.exec(line);
  const isYaml = lead.includes(":") && /^(?:[|>][+-]?)?$/.test(line) && /^[\s-]*$/.test(before);
  if (!closer && !isYaml) return undefined;
  const offset = closer ? closer[0].length : line.length;
  const rest = text.slice(at + offset, at + offset + 16_000);
  let body: string | undefined;
  if (closer) {
    const end = rest.search(closer[1] ?? new RegExp(`^[ \\t]*${closer[2]}$`, "m"));
    body = rest.slice(0, Math.max(0, end));
  } else {
    // With no `|` or `>`, what is below is a value only if it is one word, and no key.
    const content = line ? "[^\\r\\n]*" : String.raw`[^\s#{[]\S*[^\s:,;(]$`;
    body = new RegExp(`(?:[\\r\\n]+ {${before.length + 1},}${content})+`, "my").exec(rest)?.[0];
    if (!line && !looksRandom(body?.trim() ?? "")) return undefined;
  }
  return body && !isReference(body.trim().slice(0, WINDOW)) ? { text: body, offset } : undefined;
}

function secretIn(
  line: string,
  site: Site,
  quote: string | undefined,
  syntax: Syntax,
): Value | undefined {
  const value = extentOf(line, site, quote, syntax);
  if (!value?.text || !isSecret(value.text, site.name, site.meaning)) return undefined;
  if (value.offset > 0) {
    const isFormatted = /^[f$]["']/.test(line) && /\{.*\}/.test(value.text);
    return isFormatted ? undefined : value;
  }
  return isLiteral(value.text, line, site, quote, syntax) ? value : undefined;
}

function extentOf(
  line: string,
  site: Site,
  quote: string | undefined,
  syntax: Syntax,
): Value | undefined {
  const { form, before, lead } = site;
  const bare = (text: string | undefined) => (text ? { text, offset: 0 } : undefined);
  if (form === "element") return bare(line.slice(0, Math.max(0, line.indexOf("</"))));
  const inside = quote ? withinString(line, quote) : line;
  if (form === "userinfo") {
    // `localhost:3000/a@b` has a port, and no password.
    const hasPort = /^(?:\d{1,5}|\$\{\w+\})(?:[/?#,"'`)]|$)/.test(inside);
    if (hasPort && !/^[^\s@]*[^\s/]@[\w.-]+[:/]/.test(inside)) return undefined;
    const address = firstWord(inside).split(/[,;]\w+:\/\//, 1)[0]!;
    return bare(/^.*?(?=@[^@]+$|@[\w.-]+(?::\d+)?\/[\w/.-]*[?@]|@$)/.exec(address)?.[0]);
  }
  const isSetting = startsLine(site) && (syntax === "config" || isUpperCase(site.name));
  // A setting's value has no prefix, as Python's `b"…"` has.
  const opening = isSetting && /^\w/.test(line) && lead !== " = " ? undefined : openingQuote(line);
  // In `"password=" + password`, the quote ends a string and starts none.
  if (quote && line[0] === quote && /^.(?:$|[\s+,;.)\]}%|$>:])/.test(line)) return undefined;
  if (opening && (opening !== quote || line[0] === quote)) {
    const value = quotedValue(line, opening);
    const isClosed = value.offset + value.text.length < line.length;
    if (isClosed || form === "string" || line.length >= WINDOW) return value;
  }
  if (form === "string") return undefined;

  if (/\$\{$/.test(before)) return bare(inside.split("}", 1)[0]);
  if (/[?&]$/.test(before)) return bare(firstWord(inside).split(/&[\w.[\]-]+=|&$/, 1)[0]);
  if (
    lead === "=" &&
    !isSetting &&
    (/=[^;]*; ?$/.test(before) || /^[^;]*;[A-Z][a-z]+(?: ?[A-Z]\w+)*=/.test(inside))
  ) {
    return bare(inside.split(/; ?(?:[A-Za-z][\w ]+=|$)/, 1)[0]);
  }
  const startsString = quote && lead === "=" && (before.endsWith(quote) || before.endsWith("\\n"));
  const isWholeLine =
    form === "setting" || (form === "assigned" && (startsString || startsLine(site)));
  if (isWholeLine && !site.name.startsWith("--")) return bare(settingValue(inside));
  // What closes the list or the sentence around a word is not part of it.
  const closers = /[([{]/.test(before)
    ? /[)\]}]*[,;]?$/
    : form === "mentioned"
      ? /[,.;]$/
      : /[,;]$/;
  const word = firstWord(inside);
  const [head, tail] = [word.slice(0, -4), word.slice(-4)];
  const standsForOne = word.length < WINDOW && isReference(head + tail.replace(/["'`\\,;.]+$/, ""));
  return standsForOne ? undefined : bare(head + tail.replace(closers, ""));
}
