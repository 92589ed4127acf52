import { type Tag, tagOfHashes } from "../fly/tag.ts";
import { hashText, mix } from "../hash.ts";
import { isWordChar, Kind } from "./cursor.ts";
import { type Dialect, dialectOf, guessDialect } from "./dialect.ts";
import {
  CLOSE_BRACE,
  CLOSE_PAREN,
  CLOSE_SQUARE,
  COMMA,
  lex,
  OPEN_BRACE,
  OPEN_PAREN,
  OPEN_SQUARE,
  type Tokens,
} from "./lexer.ts";

/** What a rewrite must keep for a feature to survive it. */
export const Tier = {
  /** A name or a string, wherever it stands. */
  Word: 0,
  /** Part of one statement, whatever its locals are called. */
  Shape: 1,
  /** The order of statements, and the flow of locals between them. */
  Order: 2,
  /** The real names of locals. */
  Naming: 3,
} as const;

/** Lexed code with its features, as parallel arrays in the order of their last tokens. */
export interface Code {
  tokens: Tokens;
  hash: number[];
  /** Each feature's weight, in tenths. */
  weight: number[];
  tier: number[];
  first: number[];
  last: number[];
  /** For each token, the first feature that ends there or later; and then the feature count. */
  featureAt: number[];
  /** Made by `placesOf`, when first needed. */
  places?: Map<number, number[]>;
}

const Salt = {
  Text: 1,
  Word: 2,
  Call: 3,
  Pair: 4,
  Link: 5,
  Flow: 6,
  Named: 7,
  Statement: 8,
  Secret: 9,
};
const SECRET = /^.REDACTED.$|^(?=.*\d)(?=.*[a-z]{2}).[\w+=-]{12,}.$/i;
/** Tokens farther apart than this have nothing to do with each other. */
const REACH = 40;
const MAX_STATEMENT_TOKENS = 32;
const EDGE_TOKENS = 8;
const MAX_STRING_WORDS = 8;

export function readCode(source: string, dialect: Dialect = guessDialect(source)): Code {
  return featuresOf(lex(source, dialect));
}

/** Tokens outside `focusFrom` to `focusTo` get none. */
export function featuresOf(tokens: Tokens, focusFrom = 0, focusTo = tokens.length): Code {
  const { kind, text, shape, weight, statements } = tokens;
  const code: Code = {
    tokens,
    hash: [],
    weight: [],
    tier: [],
    first: [],
    last: [],
    featureAt: [],
    places: undefined,
  };
  const lastUse = new Map<number, { at: number; role: number }>();
  const calls: { callee: number; commas: number }[] = [];
  let lastWord = -REACH;

  for (let statement = 0; statement < statements.length - 1; statement++) {
    const from = statements[statement]!;
    const to = statements[statement + 1]!;
    let shapeHash = Salt.Statement;
    let textHash = Salt.Named;
    let total = 0;
    for (let at = from; at < to; at++) {
      code.featureAt.push(code.hash.length);
      if (weight[at] === 0 || at < focusFrom || at >= focusTo) continue;
      shapeHash = mix(shapeHash, shape[at]!);
      textHash = mix(textHash, text[at]!);
      total += weight[at]!;

      if (kind[at] === Kind.String) addString(code, at);
      else if (weight[at]! >= 10) {
        add(code, shape[at]!, weight[at]!, kind[at] === Kind.Name ? Tier.Word : Tier.Shape, at, at);
      }
      if (at - 2 >= from) {
        const mean = (weight[at - 2]! + weight[at - 1]! + weight[at]!) / 3;
        add(
          code,
          mix(mix(shape[at - 2]!, shape[at - 1]!), shape[at]!),
          mean,
          Tier.Shape,
          at - 2,
          at,
        );
      }

      if (kind[at] === Kind.Name || kind[at] === Kind.String) {
        if (at - lastWord < REACH) {
          const pair = mix(mix(Salt.Pair, text[lastWord]!), text[at]!);
          add(code, pair, 20, lastWord >= from ? Tier.Shape : Tier.Order, lastWord, at);
        }
        lastWord = at;
      } else if (kind[at] === Kind.Local) {
        const before = at > from ? shape[at - 1]! : 0;
        const after = at + 1 < to ? shape[at + 1]! : 0;
        add(code, mix(mix(mix(Salt.Named, before), text[at]!), after), 20, Tier.Naming, at, at);
        const role = hashShapes(shape, Math.max(from, at - 2), Math.min(to, at + 3), after);
        const use = lastUse.get(text[at]!);
        if (use && at - use.at < REACH) {
          add(code, mix(mix(Salt.Flow, use.role), role), 10, Tier.Order, use.at, at);
        }
        lastUse.set(text[at]!, { at, role });
      } else if (kind[at] === Kind.Symbol) trackCall(code, calls, at);

      if (statement > 0 && at === Math.min(to, from + EDGE_TOKENS) - 1) {
        const tail = Math.max(statements[statement - 1]!, from - EDGE_TOKENS);
        add(code, hashShapes(shape, tail, at + 1, Salt.Link), 20, Tier.Order, tail, at);
      }
    }
    if (to - from <= MAX_STATEMENT_TOKENS && total > 3) {
      const share = Math.min(40, total / 3);
      add(code, shapeHash, share, Tier.Shape, from, to - 1);
      add(code, textHash, share, Tier.Naming, from, to - 1);
    }
  }
  code.featureAt.push(code.hash.length);
  return code;
}

function add(code: Code, hash: number, weight: number, tier: number, first: number, last: number) {
  code.hash.push(hash);
  code.weight.push(weight | 0);
  code.tier.push(tier);
  code.first.push(first);
  code.last.push(last);
}

function hashShapes(shape: number[], from: number, to: number, salt: number): number {
  let hash = salt;
  for (let at = from; at < to; at++) hash = mix(hash, shape[at]!);
  return hash;
}

/** A string's text, and for prose or a query its first words, which outlive small edits. */
function addString(code: Code, token: number): void {
  const { source, text, start, end } = code.tokens;
  const stop = Math.min(end[token]!, start[token]! + 200, source.length);
  const words: number[] = [];
  let spaced = false;
  for (let at = start[token]!; at < stop && words.length < MAX_STRING_WORDS; at++) {
    const from = at;
    while (at < stop && isWordChar(source.charCodeAt(at))) at++;
    if (at > from) words.push(mix(Salt.Word, hashText(source, from, at)));
    spaced ||= source.charCodeAt(at) === 32;
  }
  const weight = words.length === 0 ? 15 : spaced ? 20 : 30;
  add(code, mix(Salt.Text, text[token]!), weight, Tier.Word, token, token);
  // Redaction goes by the name beside a secret, so the same secret may be masked or not.
  if (!spaced && stop - start[token]! >= 10 && SECRET.test(source.slice(start[token], stop))) {
    add(code, Salt.Secret, 30, Tier.Word, token, token);
  }
  if (!spaced) return;
  for (const word of words) add(code, word, 30 / words.length, Tier.Word, token, token);
}

/** Adds "this callee, with this many arguments" at a call's closing parenthesis. */
function trackCall(code: Code, calls: { callee: number; commas: number }[], at: number): void {
  const { kind, text } = code.tokens;
  const symbol = text[at];
  if (symbol === OPEN_PAREN || symbol === OPEN_SQUARE || symbol === OPEN_BRACE) {
    const isCall = symbol === OPEN_PAREN && at > 0 && kind[at - 1] === Kind.Name;
    calls.push({ callee: isCall ? at - 1 : -REACH, commas: 0 });
  } else if (symbol === COMMA) {
    if (calls.length > 0) calls.at(-1)!.commas++;
  } else if (symbol === CLOSE_PAREN || symbol === CLOSE_SQUARE || symbol === CLOSE_BRACE) {
    const call = calls.pop();
    if (!call || at - call.callee >= REACH) return;
    const count = at === call.callee + 2 ? 0 : call.commas + 1;
    add(code, mix(mix(Salt.Call, text[call.callee]!), count), 20, Tier.Shape, call.callee, at);
  }
}

/** For each hash, the features that have it, in order. */
export function placesOf(code: Code): Map<number, number[]> {
  if (code.places) return code.places;
  code.places = new Map();
  for (let feature = 0; feature < code.hash.length; feature++) {
    const same = code.places.get(code.hash[feature]!);
    if (same) same.push(feature);
    else code.places.set(code.hash[feature]!, [feature]);
  }
  return code.places;
}

/** Whether a feature with this hash ends within `tolerance` tokens of `token`. */
export function occursNear(code: Code, hash: number, token: number, tolerance: number): boolean {
  const features = placesOf(code).get(hash);
  if (!features) return false;
  let low = 0;
  for (let high = features.length - 1; low < high; ) {
    const middle = (low + high) >>> 1;
    if (code.last[features[middle]!]! < token - tolerance) low = middle + 1;
    else high = middle;
  }
  return Math.abs(code.last[features[low]!]! - token) <= tolerance;
}

/** The weight of each distinct feature up to `maxTier` within the tokens `from` to `to`. */
export function profileOf(
  code: Code,
  maxTier: number,
  from = 0,
  to = code.tokens.length,
): Map<number, number> {
  const profile = new Map<number, number>();
  for (let feature = code.featureAt[from]!; feature < code.featureAt[to]!; feature++) {
    const tier = code.tier[feature]!;
    if (tier > maxTier || code.first[feature]! < from) continue;
    profile.set(code.hash[feature]!, code.weight[feature]! * (tier === Tier.Word ? 2 : 1));
  }
  return profile;
}

export function tagOf(code: Code, from = 0, to = code.tokens.length): Tag {
  const profile = profileOf(code, Tier.Shape, from, to);
  return tagOfHashes([...profile.keys()], [...profile.values()]);
}

/**
 * The Fly-LSH tag of a piece of code. Layout, comments and the names of locals do not change it.
 * `language` is a file name or a language's name; without it, the language is guessed.
 */
export function codeTag(source: string, language?: string): Tag {
  return tagOf(readCode(source, dialectOf(language)));
}
