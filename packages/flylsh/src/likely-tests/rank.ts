// Which test files likely cover a change? This is a guess from history and names, and not coverage.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { isCodePath } from "../code/source-files.ts";
import { testsIn } from "../history/added-test.ts";
import type { BaseOptions, FileEdit } from "../history/repository.ts";
import { readEdit } from "./changed-files.ts";
import { isTestFile, trackedTestFiles } from "./test-files.ts";
import { type Scores, votesFor } from "./votes.ts";
import { pathScorer, useScorer } from "./words.ts";

export interface LikelyTest {
  path: string;
  /** Up to 1: how much speaks for it. A test file that the change itself touches has 1. */
  score: number;
}

export interface LikelyOptions extends BaseOptions {
  /** Default 10. */
  limit?: number | undefined;
}

/** Of a wider change, the files that changed most speak for the rest. */
const MAX_FILES = 8;
const MAX_FILES_READ = 100;
/** Where there are more test files, only those whose paths are most like the change's are read. */
const MAX_TESTS_READ = 2000;
/** Of the best score. */
const LEAST_SHARE = 0.2;

/** Ranks the working tree's test files, likeliest first. Each `before` is the file at `base`. */
export async function likelyTests(
  root: string,
  edits: readonly FileEdit[],
  { base = "HEAD", signal, limit = 10 }: LikelyOptions = {},
): Promise<LikelyTest[]> {
  const repository = { root, base, signal };
  const code = edits.filter(({ path, before, after }) => isCodePath(path) && before !== after);
  const touched = code.filter(holdsTests).map(({ path }) => ({ path, score: 1 }));
  const files = code
    .filter(({ path }) => !isTestFile(path))
    .sort((a, b) => growthOf(b) - growthOf(a))
    .slice(0, MAX_FILES_READ)
    .map(readEdit)
    .sort((a, b) => b.size - a.size)
    .slice(0, MAX_FILES);
  if (files.length === 0) return touched.slice(0, limit);

  const tests = await trackedTestFiles(repository);
  const byPath = files.map(({ path }) => path).map(pathScorer(tests));
  const likeness = (test: string) => Math.max(...byPath.map((scores) => scores.get(test) ?? 0));
  const nearest = tests.toSorted((a, b) => likeness(b) - likeness(a)).slice(0, MAX_TESTS_READ);
  const words = files.flatMap((file) => [...file.definitions, ...file.words]);
  const [votes, byUse] = await Promise.all([
    votesFor(repository, files, tests),
    useScorer(repository, nearest, words),
  ]);

  const weights = files.map(({ size }) => Math.sqrt(size + 1));
  const allWeights = weights.reduce((sum, weight) => sum + weight);
  const totals: Scores = new Map();
  for (const [at, file] of files.entries()) {
    const { coChange, blame } = votes[at] ?? {};
    const signals = [coChange, blame, byPath[at], byUse(file.definitions), byUse(file.words)];
    for (const scores of signals) add(totals, scores, weights[at]! / allWeights / signals.length);
  }

  const named = new Set(code.map(({ path }) => path));
  const ranked = [...totals]
    .filter(([path]) => !named.has(path))
    .sort(([a, first], [b, second]) => second - first || a.localeCompare(b))
    .filter(([, score], _, [best]) => score >= LEAST_SHARE * best![1])
    .filter(([path]) => existsSync(join(root, path)))
    .map(([path, score]) => ({ path, score: Math.round(score * 1000) / 1000 }));
  return [...touched, ...ranked].slice(0, limit);
}

/** Rust keeps tests in its source files. */
function holdsTests({ path, after }: FileEdit): boolean {
  return after !== "" && (isTestFile(path) || (path.endsWith(".rs") && testsIn(after).length > 0));
}

function growthOf({ before, after }: FileEdit): number {
  return Math.abs(after.length - before.length);
}

/** Each signal is divided by its own best score, so that all count alike. */
function add(totals: Scores, scores: Scores | undefined, weight: number): void {
  const best = [...(scores?.values() ?? [])].reduce((most, score) => Math.max(most, score), 0);
  for (const [path, score] of scores ?? [])
    totals.set(path, (totals.get(path) ?? 0) + (weight * score) / best);
}
