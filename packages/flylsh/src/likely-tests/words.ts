// What the names say: which test files are named like the code, and which use its words?
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as pause } from "node:timers/promises";
import { escapeRegExp } from "@x/text";
import type { Repository } from "../history/repository.ts";
import { LIMITS } from "../limits.ts";
import type { Scores } from "./votes.ts";

const FILES_PER_PAUSE = 50;

const rarity = (holders: number, all: number): number => Math.log((all + 1) / holders);

function wordsOfPath(path: string): Set<string> {
  const words =
    path.replace(/\.\w+$/, "").match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+\d*|\p{Lo}+/gu) ?? [];
  return new Set(words.map((word) => word.toLowerCase().replace(/s$/, "")));
}

/** Scores the test files by the rare words that their paths share with a path. */
export function pathScorer(tests: readonly string[]): (path: string) => Scores {
  const words = tests.map(wordsOfPath);
  const holders = new Map<string, number>();
  for (const word of words.flatMap((some) => [...some]))
    holders.set(word, (holders.get(word) ?? 0) + 1);
  const weigh = (some: string[]) =>
    some.reduce((sum, word) => sum + rarity(holders.get(word)!, tests.length) ** 2, 0);
  return (path) => {
    const wanted = wordsOfPath(path);
    const scores: Scores = new Map();
    for (const [at, test] of tests.entries()) {
      const all = [...words[at]!];
      const shared = all.filter((word) => wanted.has(word));
      if (shared.length > 0) scores.set(test, weigh(shared) / Math.sqrt(weigh(all)));
    }
    return scores;
  };
}

/** Reads the test files once for all `words`. Then scores them by their use of any few of those. */
export async function useScorer(
  { root, signal }: Repository,
  tests: readonly string[],
  words: readonly string[],
): Promise<(some: readonly string[]) => Scores> {
  const uses = new Map(words.map((word): [string, Scores] => [word, new Map()]));
  const anyWord = new RegExp(`\\b(?:${[...uses.keys()].map(escapeRegExp).join("|")})\\b`, "g");
  for (const [at, test] of (words.length > 0 ? tests : []).entries()) {
    if (at % FILES_PER_PAUSE === 0) await pause(undefined, { signal });
    for (const word of textOf(join(root, test)).match(anyWord) ?? []) {
      const counts = uses.get(word)!;
      counts.set(test, (counts.get(test) ?? 0) + 1);
    }
  }
  return (some) => {
    const scores: Scores = new Map();
    for (const counts of some.flatMap((word) => uses.get(word) ?? [])) {
      for (const [test, count] of counts) {
        const score = (rarity(counts.size, tests.length) * count) / (count + 2);
        scores.set(test, (scores.get(test) ?? 0) + score);
      }
    }
    return scores;
  };
}

function textOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= LIMITS.file ? readFileSync(file, "utf8") : "";
}
