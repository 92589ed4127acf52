import type { FileEdit } from "@x/flylsh/history";
import type { Caution } from "@x/flylsh/node";
import { colors, note } from "@x/server-kit/cli";
import { errorMessage } from "@x/store/errors";
import { baseOf } from "@x/workspace/pending";
import { wantsCautions } from "../settings.ts";
import { brief, describeTest } from "./display.ts";
import type { Session } from "./session.ts";

const DEADLINE_MS = 20_000;

/** The cautions of a change since `revision`. Not even their failure changes the exit code. */
export async function cautionsOfChange(
  { project, memory }: Session,
  edits: FileEdit[],
  revision = "HEAD",
): Promise<Caution[]> {
  if (edits.length === 0 || !wantsCautions(project)) return [];
  try {
    const base = await baseOf(project.root!, revision);
    const onLate = () => note("Some cautions may be missing: reading the history took too long.");
    return base ? await memory.cautions(edits, { base, deadlineMs: DEADLINE_MS, onLate }) : [];
  } catch (error) {
    note(`No cautions could be given: ${brief(errorMessage(error), 400)}`);
    return [];
  }
}

export function describeCaution({ path, line, commit, subject, test }: Caution): string {
  return [
    `${colors.bold(`${brief(path, 1000)}:${line}`)}: caution: this removes lines of an earlier change`,
    `  ${brief(subject)}`,
    test && `  If that should stay, its test is ${brief(describeTest(test), 400)}`,
    `  ${colors.dim(`commit ${commit.slice(0, 8)}`)}\n`,
  ]
    .filter(Boolean)
    .join("\n");
}
