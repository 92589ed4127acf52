import { isSecretFile } from "@x/secrets/files";
import { redact } from "@x/secrets/redact";
import { InputError } from "@x/store/errors";
import type { Verdict } from "../checks/verdict.ts";
import { exactDigest } from "../code/digest.ts";
import { withLineFeeds } from "../code/lines.ts";
import { parseDiff } from "../code/unified-diff.ts";
import type { Layers } from "../committed/layers.ts";
import { LIMITS, requireCode, requireWithin } from "../limits.ts";
import { dismiss } from "../store/forgetting.ts";
import type { Origin, View } from "../store/view.ts";
import { codeOf, recordFix, recordOutcome, recordSuccess } from "./teaching.ts";

export interface Experience extends Origin {
  code: string;
  outcome: "success" | "failure";
  error?: string;
  tags?: readonly string[];
  /** With a failure: the code that then worked. */
  fix?: string;
  /** The id of a lesson to silence in the same step. */
  dismiss?: string;
}

export interface Remembered {
  id: string;
  /** The lessons that this made, by fixing a failure. */
  lessonIds: string[];
  /** What a check of the code says now. */
  verdict: Verdict;
  total: number;
}

/** Records one call's outcome, fix and dismissal together. */
export async function remember(view: View, experience: Experience): Promise<Remembered> {
  requireExperience(experience);
  return view.write((layers) => recordExperience(view, layers, experience));
}

function recordExperience(view: View, layers: Layers, experience: Experience): Remembered {
  const { ledger, home: project } = view;
  const scope = view.scope(experience);
  const { outcome, error = "", tags = [], fix } = experience;
  for (const text of [experience.code, fix ?? ""]) refuseSecretFile(scope.path, text);
  const code = codeOf(experience.code, scope.dialect);
  const fixed = fix === undefined ? undefined : codeOf(fix, code.tokens.dialect);
  if (fixed && exactDigest(fixed.tokens) === exactDigest(code.tokens)) {
    throw new InputError(
      "same_code",
      "The fix is the same code as the failure, apart from layout, comments and secrets; nothing changed.",
    );
  }
  if (experience.dismiss !== undefined) dismiss(view, layers, experience.dismiss, false);

  const notes = {
    error: redact(error),
    tags: tags.map((tag) => redact(tag)),
    source: "agent" as const,
    path: scope.path,
  };
  const recordFailure = () => {
    const failure = recordOutcome(ledger, project, "failure", code, notes);
    if (fixed) recordOutcome(ledger, project, "success", fixed, { ...notes, error: "" });
    return { id: failure.id, lessonIds: fixed ? recordFix(ledger, scope, failure, fixed) : [] };
  };
  const recorded =
    outcome === "success" ? recordSuccess(ledger, scope, code, notes) : recordFailure();
  return {
    ...recorded,
    verdict: layers.verdict(scope, code),
    total: ledger.total(scope.projects),
  };
}

/** Of a diff, each file counts. */
function refuseSecretFile(path: string | undefined, text: string): void {
  const files = parseDiff(withLineFeeds(text)) ?? [{ path, after: text }];
  const secret = files.find((file) => isSecretFile(file.path ?? path ?? "", file.after));
  if (!secret) return;
  throw new InputError(
    "secret_file",
    `${secret.path ?? path ?? "This"} is a file of secrets, whose text is never stored; nothing changed. Remember the code that uses it instead.`,
  );
}

function requireExperience({ code, outcome, error = "", tags = [], fix }: Experience): void {
  requireCode("The code", code);
  if (outcome !== "success" && outcome !== "failure") {
    throw new InputError(
      "bad_outcome",
      `The outcome is "success" or "failure", not ${JSON.stringify(outcome)}.`,
    );
  }
  if (fix !== undefined && outcome === "success") {
    throw new InputError(
      "fix_needs_failure",
      'A fix goes with the code that failed, and the outcome "failure"; nothing changed.',
    );
  }
  if (fix !== undefined) requireCode("The fix", fix);
  requireWithin("The error", error.length, LIMITS.error);
  requireWithin("The list of tags", tags.length, LIMITS.tags, "tags");
  for (const tag of tags) requireWithin("A tag", tag.length, LIMITS.tag);
}
