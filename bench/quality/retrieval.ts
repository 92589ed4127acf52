// How often the harness finds a fitting operation for a labelled query, beside plain BM25.
//
//   pnpm tsx bench/quality/retrieval.ts [--misses] [QUERIES.jsonl]
//
// `--misses` lists the failures of the tune split. Those of the report split are never listed.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { ask, MODES, type Mode, OperationLibrary } from "@x/harness";
import { section } from "../lib/report.ts";
import { bm25Ranker } from "./retrieval-bm25.ts";

interface Query {
  query: string;
  mode: Mode;
  kind?: string;
  /** The ids of the operations that fit. None marks a hole in the library. */
  fits: string[];
  split: (typeof SPLITS)[number];
}

const SPLITS = ["tune", "report"] as const;

const { values, positionals } = parseArgs({
  options: { misses: { type: "boolean" } },
  allowPositionals: true,
});
const library = new OperationLibrary();
const operations = await library.list();
const queries = readQueries(positionals[0] ?? new URL("retrieval-queries.jsonl", import.meta.url));
const bm25 = new Map(
  MODES.map((mode) => [mode, bm25Ranker(operations.filter((one) => one.mode === mode))]),
);

function readQueries(path: string | URL): Query[] {
  const ids = new Set(operations.map(({ id }) => id));
  const lines = readFileSync(path, "utf8").trim().split("\n");
  return lines.map((line, at) => {
    const query: Query = JSON.parse(line);
    const unknown = query.fits.find((id) => !ids.has(id));
    if (unknown) throw new Error(`Line ${at + 1}: there is no operation ${unknown}.`);
    if (!SPLITS.includes(query.split)) throw new Error(`Line ${at + 1}: unknown split.`);
    return query;
  });
}

async function run({ query, mode, kind, fits }: Query, withKind: boolean) {
  const answer = await ask(library, { mode, query, kind: withKind ? kind : undefined });
  return {
    query,
    fits,
    weak: answer.weak,
    ours: [answer, ...answer.runnersUp].map(({ operation }) => operation.id),
    bm25: bm25.get(mode)!(withKind && kind ? `${query} ${kind}` : query),
  };
}

type Result = Awaited<ReturnType<typeof run>>;

const fitsWithin = (count: number, ranker: "ours" | "bm25") => (result: Result) =>
  result[ranker].slice(0, count).some((id) => result.fits.includes(id));

function percent(results: Result[], test: (result: Result) => boolean): string {
  if (results.length === 0) return "-";
  return `${((100 * results.filter(test).length) / results.length).toFixed(1)}%`;
}

const isRight = fitsWithin(1, "ours");
const hasFit = ({ fits }: Result) => fits.length > 0;
const isWeak = ({ weak }: Result) => weak;

function rates(results: Result[]): (string | number)[] {
  const shares = (["ours", "bm25"] as const).flatMap((ranker) =>
    [1, 5].map((count) => percent(results, fitsWithin(count, ranker))),
  );
  return [results.length, ...shares];
}

function weakShares(results: Result[]): string[] {
  const groups = [
    results.filter(isRight),
    results.filter((result) => hasFit(result) && !isRight(result)),
    results.filter((result) => !hasFit(result)),
  ];
  return groups.map((group) => `${percent(group, isWeak)} of ${group.length}`);
}

const runs: { label: string; results: Result[] }[] = [];
for (const split of SPLITS) {
  const inSplit = queries.filter((query) => query.split === split);
  if (inSplit.length === 0) continue;
  for (const withKind of [false, true]) {
    const results = await Promise.all(inSplit.map((query) => run(query, withKind)));
    runs.push({ label: `${split}, ${withKind ? "with" : "without"} kind`, results });
  }
}

function printTable(title: string, columns: string[], cells: (results: Result[]) => unknown[]) {
  const printRow = (row: unknown[]) => console.log(`| ${row.join(" | ")} |`);
  section(title);
  printRow(["Split", ...columns]);
  printRow(["---", ...columns.map(() => "---")]);
  for (const { label, results } of runs) printRow([label, ...cells(results)]);
}

const RATES = ["Queries", "First", "Top five", "BM25 first", "BM25 top five"];
printTable(`Retrieval among ${operations.length} operations: all queries`, RATES, rates);
printTable("Queries that some operation fits", RATES, (results) => rates(results.filter(hasFit)));
printTable("First results called weak", ["Right", "Wrong", "Nothing fits"], weakShares);

const misdirected = queries
  .filter(({ split }) => split === "report")
  .flatMap((query) =>
    MODES.filter((mode) => mode !== query.mode).map((mode) => run({ ...query, mode }, false)),
  );
const rescued = percent(await Promise.all(misdirected), isRight);
console.log(
  `\nReport queries asked in each other mode, first fits: ${rescued} of ${misdirected.length}.`,
);

const offTopic = readFileSync(new URL("retrieval-off-topic.txt", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .flatMap((query) => MODES.map((mode) => run({ query, mode, fits: [], split: "tune" }, false)));
const calledWeak = percent(await Promise.all(offTopic), isWeak);
console.log(`\nOff-topic queries, in each mode, called weak: ${calledWeak} of ${offTopic.length}.`);

const everyResult = await Promise.all(queries.map((query) => run(query, false)));
const wins = (id: string | undefined) => everyResult.filter(({ ours }) => ours[0] === id).length;
const [champion] = operations.map(({ id }) => id).sort((a, b) => wins(b) - wins(a));
console.log(`\nMost first places: ${champion}, with ${wins(champion)} of ${queries.length}.`);

if (values.misses) {
  section("Misses of the tune split, without kind");
  const tune = everyResult.filter((_, at) => queries[at]!.split === "tune");
  for (const { query, fits, ours } of tune.filter((result) => !isRight(result))) {
    console.log(`${query}\n  fits:  ${fits.join(", ")}\n  found: ${ours.join(", ")}`);
  }
}
