// What the store adds to cautions: which commits were dismissed, and which an alarm already names.
import { InputError } from "@x/store/errors";
import { headOf } from "@x/workspace/history";
import { type Caution, type CautionOptions, findCautions } from "../cautions/cautions.ts";
import { subjectOf } from "../cautions/small-changes.ts";
import type { Overlay } from "../committed/overlay.ts";
import { type FileEdit, readCommits } from "../history/repository.ts";
import type { Alarm } from "../reflex/alarm.ts";
import type { Ledger } from "../store/ledger.ts";
import type { View } from "../store/view.ts";
import { checkChange } from "./checks.ts";

/** An alarm with no commit that is this near is about the same lines. */
const SAME_PLACE_LINES = 3;

export async function cautionsOf(
  view: View,
  edits: readonly FileEdit[],
  options: CautionOptions,
): Promise<Caution[]> {
  const { ledger, project } = view;
  if (!project.root) return [];
  const overlay = await view.overlay();
  const alarms = new Map<string, Promise<Alarm[]>>();
  return findCautions(project.root, edits, {
    ...options,
    async skip(caution) {
      const { path, line, commit } = caution;
      if (await options.skip?.(caution)) return true;
      if (ledger.read(() => isDismissed(ledger, project.id, commit, overlay))) return true;
      if (!alarms.has(path))
        alarms.set(path, checkChange(view, edits.find((edit) => edit.path === path)!));
      return (await alarms.get(path)!).some((alarm) =>
        alarm.commit ? alarm.commit === commit : Math.abs(alarm.line - line) <= SAME_PLACE_LINES,
      );
    },
  });
}

/** Whoever dismissed a commit's lesson has heard enough of that commit, too. */
function isDismissed(
  ledger: Ledger,
  project: string,
  commit: string,
  overlay: Overlay | undefined,
): boolean {
  const lesson = "SELECT 1 FROM records WHERE origin = ? AND +project = ? AND state = 'dismissed'";
  return (
    ledger.events(project, commit, "caution").at(-1)?.isDismissed ??
    (ledger.database.sql(lesson).get(commit, project) !== undefined || !!overlay?.dismisses(commit))
  );
}

export async function dismissCaution(
  view: View,
  revision: string,
  undo: boolean,
): Promise<{ commit: string; subject: string }> {
  const { ledger, project } = view;
  const root = view.requireRoot();
  const id = await headOf(root, revision);
  if (!id) throw new InputError("unknown_revision", `${root} has no commit yet.`);
  const [commit] = await readCommits({ root, base: id, signal: undefined }, [id]);
  ledger.write(() => ledger.append(project.id, { type: "caution", id, isDismissed: !undo }));
  return { commit: id, subject: subjectOf(commit!) };
}
