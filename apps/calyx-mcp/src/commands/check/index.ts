import { appendFileSync } from "node:fs";
import { resolve } from "node:path";
import { note, print } from "@x/server-kit/cli";
import { atPath, writeFileAtomic } from "@x/store";
import { InputError } from "@x/store/errors";
import { readSettings } from "@x/store/settings";
import { safeLine } from "@x/text";
import { inProject } from "../session.ts";
import { checkFiles } from "./files.ts";
import { annotationsOf, summaryOf } from "./github.ts";
import { type CheckFlags, type Result, skippedLines } from "./result.ts";
import { sarifOf } from "./sarif.ts";
import { closingText, findingsText } from "./text.ts";

const HOOK_BUDGET_MS = 5000;

/** Returns whether there is an alarm. */
export async function check(paths: string[], given: CheckFlags): Promise<boolean> {
  const flags = withSurroundings(given);
  const isChange = flags.staged || flags.diff !== undefined;
  if (!isChange && paths.length === 0 && process.stdin.isTTY) {
    throw new InputError("usage", "Name files or folders, or use -, --staged or --diff.");
  }
  if (flags.sarif !== undefined && !/\.(?:sarif|json)$/i.test(flags.sarif)) {
    // `--sarif src/cart.js` is an easy slip, and would replace that file.
    throw new InputError("usage", "--sarif takes a file to write, named *.sarif or *.json.");
  }
  const against = { lessons: 0, shared: 0 };
  const result: Result = { files: 0, alarms: [], against, skipped: [], errors: [], warnings: [] };
  await inProject(flags, async (session) => {
    if (isChange) await (await import("./change.ts")).checkChange(session, paths, flags, result);
    else await checkFiles(session, paths.length > 0 ? paths : ["-"], flags, result);
  });
  report(result, flags);
  if (result.errors.length > 0) process.exitCode = 2;
  return result.alarms.length > 0;
}

/** Takes what git and the pre-commit framework say in the environment. */
function withSurroundings(flags: CheckFlags): CheckFlags {
  const {
    PRE_COMMIT,
    PRE_COMMIT_FROM_REF: from,
    PRE_COMMIT_TO_REF: to,
    GIT_INDEX_FILE,
  } = process.env;
  // For a push, or with --from-ref, nothing is staged and the framework names a range.
  if (flags.staged && from && to) return { ...flags, staged: false, diff: `${from}...${to}` };
  const isHook = Boolean(flags.staged || PRE_COMMIT || GIT_INDEX_FILE);
  if (!isHook) return flags;
  // Whoever gives an agent's hooks longer than this has a slow machine.
  const budgetMs = Math.max(HOOK_BUDGET_MS, readSettings(process.env).get("deadline"));
  return { ...flags, isHook, budget: flags.budget ?? budgetMs / 1000 };
}

function report(result: Result, flags: CheckFlags): void {
  const format = flags.format ?? (flags.json ? "json" : "text");
  if (flags.sarif) writeFileAtomic(resolve(flags.sarif), JSON.stringify(sarifOf(result)), 0o644);
  if (format === "github") {
    print({}, result, () => annotationsOf(result));
    const page = process.env.GITHUB_STEP_SUMMARY;
    if (page) atPath(page, () => appendFileSync(page, summaryOf(result)));
    return;
  }
  const { files, errors } = result;
  // With nothing read, an empty result would pass for a clean one.
  if (files > 0 || errors.length === 0) {
    const data = format === "sarif" ? sarifOf(result) : dataOf(result);
    print({ json: format !== "text" }, data, () => findingsText(result));
  }
  for (const line of skippedLines(result)) note(`skipped: ${line}`);
  for (const warning of result.warnings) note(`warning: ${safeLine(warning, 1000)}`);
  for (const error of errors) note(`error: ${safeLine(error, 1000)}`);
  if (format === "text" && (files > 0 || errors.length === 0)) note(closingText(result));
}

function dataOf({ alarms, cautions, ...rest }: Result): object {
  return {
    ...rest,
    alarms: alarms.map(({ alarm }) => alarm),
    cautions: cautions?.map(({ caution }) => ({ ...caution, test: caution.test ?? null })),
  };
}
