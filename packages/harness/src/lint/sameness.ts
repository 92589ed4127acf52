import { parseTopology } from "@x/harness-client";
import type { Operation } from "../operation.ts";
import { splitWords } from "../retrieval/features.ts";
import { type Finding, groupByKeys } from "./finding.ts";
import { graphShape } from "./topology.ts";

/** Distinct texts share under 0.01 of their word trigrams, and a rewrite of one over 0.4. */
const MAX_JACCARD = 0.1;
const STOCK_PHRASE_WORDS = 8;
const STOCK_PHRASE_USERS = 3;
const MAX_SHAPE_SHARE = 0.05;
/** A word is rare when under this share of the operations use it, or only one does. */
const RARE_SHARE = 0.02;
const MASK = "_";
/** A large family of copies is caught by its first members, without comparing every pair. */
const MAX_COMPARED = 50;

interface Body {
  id: string;
  words: string[];
}

/** The checks that catch an operation that was copied, or filled in from a pattern. */
export function checkSameness(operations: readonly Operation[]): Finding[] {
  const bodies = operations.map(({ id, steps, sections }) => ({
    id,
    words: splitWords(
      [...steps, sections.verification, sections.failure, sections.correct].join(" "),
    ),
  }));
  return [
    ...similarPairs(bodies, "of its word trigrams"),
    ...similarPairs(maskRareWords(bodies), "of its word trigrams, with rare words masked,"),
    ...stockPhrases(bodies),
    ...commonShapes(operations),
    ...samePurposes(operations),
  ];
}

function runs(words: string[], length: number): Set<string> {
  const starts = Math.max(0, words.length - length + 1);
  return new Set(Array.from({ length: starts }, (_, at) => words.slice(at, at + length).join(" ")));
}

/** What is left of two filled-in patterns, once their subjects are gone, is the pattern. */
function maskRareWords(bodies: Body[]): Body[] {
  const users = groupByKeys(bodies, (body) => new Set(body.words));
  const common = Math.max(2, RARE_SHARE * bodies.length);
  const mask = (word: string) => (users.get(word)!.length < common ? MASK : word);
  return bodies.map(({ id, words }) => ({ id, words: words.map(mask) }));
}

function similarPairs(bodies: Body[], what: string): Finding[] {
  const texts = bodies.map(({ id, words }) => ({ id, trigrams: runs(words, 3) }));
  // Trigrams that are mostly masks would be shared by any two texts.
  const isTelling = (trigram: string) => trigram.indexOf(MASK) === trigram.lastIndexOf(MASK);
  const users = groupByKeys(texts, (text) => [...text.trigrams].filter(isTelling));

  return texts.flatMap((text) => {
    const shared = new Map<typeof text, number>();
    for (const trigram of text.trigrams) {
      for (const other of users.get(trigram)?.slice(0, MAX_COMPARED) ?? [])
        shared.set(other, (shared.get(other) ?? 0) + 1);
    }
    return [...shared].flatMap(([other, count]): Finding[] => {
      const jaccard = count / (text.trigrams.size + other.trigrams.size - count);
      if (other === text || jaccard < MAX_JACCARD) return [];
      const message = `Shares ${Math.round(100 * jaccard)}% ${what} with ${other.id}.`;
      return [{ id: text.id, rule: "similar-text", severity: "error", message }];
    });
  });
}

function stockPhrases(bodies: Body[]): Finding[] {
  const users = groupByKeys(bodies, (body) => runs(body.words, STOCK_PHRASE_WORDS));
  // A long shared passage is many overlapping runs, and one is enough to find it by.
  const phrases = new Map<string, Finding[]>();
  for (const [phrase, group] of users) {
    const key = group.map((body) => body.id).join();
    if (group.length < STOCK_PHRASE_USERS || phrases.has(key)) continue;
    phrases.set(key, reportGroup(group, "stock-phrase", `"${phrase}" is also in`));
  }
  return [...phrases.values()].flat();
}

function commonShapes(operations: readonly Operation[]): Finding[] {
  return [...groupByKeys(operations, ({ mode }) => [mode]).values()].flatMap((inMode) => {
    const allowed = Math.max(1, MAX_SHAPE_SHARE * inMode.length);
    const shapes = groupByKeys(inMode, ({ sections }) => [
      graphShape(parseTopology(sections.topology)),
    ]);
    return [...shapes.values()]
      .filter((group) => group.length > allowed)
      .flatMap((group) => reportGroup(group, "graph-shape", "Its graph has the shape of"));
  });
}

function samePurposes(operations: readonly Operation[]): Finding[] {
  const purposes = groupByKeys(operations, ({ method, failure }) => [
    [method, failure].map((text) => splitWords(text).join(" ")).join("/"),
  ]);
  return [...purposes.values()]
    .filter((group) => group.length > 1)
    .flatMap((group) => reportGroup(group, "same-purpose", "Has the method and failure of"));
}

function reportGroup(group: { id: string }[], rule: Finding["rule"], lead: string): Finding[] {
  const shown = group.slice(0, 5).map(({ id }) => id);
  return group.map(({ id }) => {
    const others = shown.filter((other) => other !== id).join(", ");
    const message = `${lead} ${others}${group.length > shown.length ? " and more" : ""}.`;
    return { id, rule, severity: "error", message };
  });
}
