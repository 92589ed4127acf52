import type { Alarm, Caution, Verdict } from "@x/flylsh/node";
import { defineTool } from "@x/server-kit";
import { oneLine } from "@x/text";
import * as z from "zod";
import type { Context } from "../context.ts";
import { wantsCautions } from "../settings.ts";
import { code, context, fit, READS, round } from "./common.ts";

const MAX_OTHER_ALARMS = 3;
const MAX_CAUTIONS = 3;
const CAUTION_DEADLINE_MS = 5000;

export const checkCodeReflex = defineTool({
  name: "check_code_reflex",
  description:
    "Before applying an edit, check whether it brings back a bug that failed or was fixed here. " +
    "Returns avoid (with the line, the old error and its fix), safe or neutral. It does not find new bugs.",
  input: z.object({
    code: code.describe("A snippet, whole file or diff."),
    context: context.describe("The file's absolute path, or its language."),
  }),
  aliases: { code: ["code_snippet", "query_code", "query"], context: ["language"] },
  annotations: READS,
  async run(input, shared: Context, call) {
    const { memory, origin, project } = await shared.locate(call, input.context);
    const verdict = await memory.check(input.code, origin);
    const options = { deadlineMs: CAUTION_DEADLINE_MS, signal: call.signal };
    // A history that git cannot read must not cost the caller its verdict.
    const cautions = wantsCautions(project)
      ? await memory.cautionsOfCode(input.code, origin, options).catch(() => [])
      : [];
    return {
      status: verdict.status,
      valence: round(verdict.valence),
      confidence: round(verdict.confidence),
      similarity_with_past_bugs: round(verdict.similarity),
      ...explain(verdict),
      ...(cautions.length > 0 && caution(cautions, verdict)),
    };
  },
});

function explain({ status, alarms: [alarm, ...others], similarFailure }: Verdict): object {
  if (alarm) {
    const more = others
      .slice(0, MAX_OTHER_ALARMS)
      .map(({ line, lessonId }) => `line ${line}: ${lessonId}`);
    if (others.length > more.length) more.push(`${others.length - more.length} more`);
    return {
      warning: warningOf(alarm),
      recommendation: adviceOn(alarm),
      line: alarm.line,
      lesson_id: alarm.lessonId,
      fix: alarm.fix && fitFix(alarm.fix),
      test: alarm.test && fit(alarm.test.name, 100),
      also: more.length > 0 ? more : undefined,
    };
  }
  if (similarFailure) {
    const passed = status === "safe" ? "This worked before. " : "";
    return {
      warning: `Similar code failed${quote(similarFailure.error)}`,
      recommendation: similarFailure.hasGuessedFix
        ? `${passed}That failure's fix is only a guess: make sure that its cause is gone.`
        : `${passed}Make sure that this version mends that.`,
      lesson_id: similarFailure.id,
    };
  }
  return {
    warning: null,
    recommendation: status === "safe" ? "This worked before." : "No known bug. Proceed.",
  };
}

function caution(cautions: Caution[], { alarms, similarFailure }: Verdict): object {
  const recommendation =
    "No known bug, but this removes lines of an earlier change. If that should stay, run its test.";
  return {
    ...(alarms.length === 0 && !similarFailure && { recommendation }),
    cautions: cautions.slice(0, MAX_CAUTIONS).map(({ path, line, commit, subject, test }) => ({
      path: fit(path, 200),
      line,
      commit: commit.slice(0, 8),
      subject: fit(subject, 100),
      test: test && { name: fit(test.name, 100), path: fit(test.path, 200) },
    })),
  };
}

function adviceOn({ fix, isGuess }: Alarm): string {
  if (isGuess) return "Mend the cause. This fix is only a guess: it is what passed next.";
  return fix
    ? "Keep the fix, or dismiss the lesson if it is wrong."
    : "Change it before running it again.";
}

function warningOf({ file, line, fix, isGuess, isInferred, commit, error }: Alarm): string {
  const place = file ? `${fit(file.slice(-40), 40)}:${line}` : `Line ${line}`;
  if (!fix || isGuess) return `${place} repeats code that failed${quote(error)}`;
  const what = isInferred ? "undoes a likely repair made" : "matches a bug fixed";
  return `${place} ${what} ${commit ? `in ${fit(commit.slice(0, 7), 7)}` : "before"}${quote(error)}`;
}

function quote(error: string): string {
  const text = oneLine(error);
  if (text === "") return ".";
  // A traceback ends with its cause, and most other errors start with it.
  const isTraceback = text.startsWith("Traceback") && text.length > 200;
  return `: "${fit(isTraceback ? `…${text.slice(-180)}` : text, 200)}"`;
}

/** When it must be cut, the lines that the fix added matter most: the caller has the others. */
function fitFix(fix: string): string {
  const added = fix.split("\n").filter((line) => line.startsWith("+"));
  return fit(fit(fix, 340) === fix || added.length === 0 ? fix : added.join("\n"), 340);
}
