// The calls that a project's memory answers. What needs git or zod is loaded on first use, since a
// hook that only checks pays for every module at start.
import type { Replica } from "@x/store/replica";
import type { Caution, CautionOptions } from "../cautions/cautions.ts";
import { checkChange, checkText } from "../checks/checks.ts";
import type { Verdict } from "../checks/verdict.ts";
import { parseDiff } from "../code/unified-diff.ts";
import type { ShareOptions, ShareReport } from "../committed/sharing.ts";
import type { FileEdit } from "../history/repository.ts";
import { type Experience, type Remembered, remember } from "../learning/experience.ts";
import type { HistoryOptions, HistoryReport } from "../learning/history.ts";
import { codeOf } from "../learning/teaching.ts";
import { type LearnedFix, learnFix, type TestedFix } from "../learning/tested-fix.ts";
import { requireCode } from "../limits.ts";
import type { Alarm } from "../reflex/alarm.ts";
import type { Entry, ListOptions, Stats } from "./browsing.ts";
import { dismiss, forget, type Selection } from "./forgetting.ts";
import { type Synapses, synapsesOf } from "./synapses.ts";
import { exportLines, type Imported, importLines, reset, restore } from "./transfer.ts";
import type { Origin, View } from "./view.ts";

/** What one project knows: its own lessons, the global ones, and those that its repository holds. */
export class ProjectMemory {
  readonly #view: View;

  /** @internal */
  constructor(view: View) {
    this.#view = view;
  }

  /**
   * The same memory, with the repository's lessons and dismissals as `commit` has them, or with
   * none. Check a change with its base's, so that it cannot silence its own alarm.
   */
  async asOf(commit: string | undefined): Promise<ProjectMemory> {
    const { root } = this.#view.project;
    const { sourceAt } = await import("../committed/git.ts");
    const source = commit && root ? await sourceAt(root, commit) : undefined;
    return new ProjectMemory(this.#view.withFile(source));
  }

  /** Checks a fragment, a whole file, or a diff. Of a diff, only the alarms that it adds count. */
  async check(text: string, origin: Origin = {}): Promise<Verdict> {
    return checkText(this.#view, text, origin);
  }

  /** The alarms that a change adds to a file. Give whole files; `before` is "" for a new one. */
  async checkChange(change: Origin & { before: string; after: string }): Promise<Alarm[]> {
    return checkChange(this.#view, change);
  }

  /** As `findCautions`, without the commits that were dismissed, or that an alarm names. */
  async cautions(edits: readonly FileEdit[], options: CautionOptions = {}): Promise<Caution[]> {
    const { cautionsOf } = await import("../checks/cautioning.ts");
    return cautionsOf(this.#view, edits, options);
  }

  /** The same for a diff, or for a file's new text or new functions, against the files on disk. */
  async cautionsOfCode(code: string, origin: Origin, options?: CautionOptions): Promise<Caution[]> {
    const { root } = this.#view.project;
    if (!root || (!origin.path && !parseDiff(code))) return [];
    const { editsProposedBy } = await import("../cautions/proposed.ts");
    return this.cautions(await editsProposedBy(root, code, this.#view.scope(origin).path), options);
  }

  /** Silences the cautions about a commit; with `undo`, lets them be given again. */
  async dismissCaution(
    commit: string,
    { undo = false } = {},
  ): Promise<Pick<Caution, "commit" | "subject">> {
    const { dismissCaution } = await import("../checks/cautioning.ts");
    return dismissCaution(this.#view, commit, undo);
  }

  /** Records how code fared. A success that resembles an open failure becomes its fix. */
  async remember(experience: Experience): Promise<Remembered> {
    return remember(this.#view, experience);
  }

  /** Learns from a whole file before and after a test began to pass, if `judgeFix` calls it a fix. */
  async learnFix(fix: TestedFix): Promise<LearnedFix> {
    return learnFix(this.#view, fix);
  }

  /** Learns from the repository's small fix commits. A second call reads only what is new. */
  async learnHistory(options: HistoryOptions = {}): Promise<HistoryReport> {
    const { ledger, home, project } = this.#view;
    const root = this.#view.requireRoot(" to learn from");
    const { learnHistory } = await import("../learning/history.ts");
    return learnHistory(ledger, home, { root, gitDir: project.commonDir ?? project.id }, options);
  }

  /** Writes what was taught and dismissed here to the file that travels with the repository. */
  async share(options: ShareOptions = {}): Promise<ShareReport> {
    const { share } = await import("../committed/sharing.ts");
    return share(this.#view, options);
  }

  /** What was passed over in the committed file, and why. */
  async sharedProblems(): Promise<string[]> {
    return (await this.#view.overlay())?.problems ?? [];
  }

  /** The entries most like the code, best first. */
  async query(
    code: string,
    options: Origin & { limit?: number } = {},
  ): Promise<(Entry & { similarity: number })[]> {
    requireCode("The query", code);
    const { dialect } = this.#view.scope(options);
    return this.#view.read((layers) => layers.nearest(codeOf(code, dialect), options.limit ?? 5));
  }

  /** Lessons and open failures, newest first, and how many there are in all. */
  async list(options: ListOptions = {}): Promise<{ entries: Entry[]; total: number }> {
    return this.#view.read((layers) => layers.list(options));
  }

  /** Here and below, the first few characters of an id will do. */
  async get(id: string): Promise<Entry> {
    return this.#view.read((layers) => layers.get(id));
  }

  /** Silences a lesson and keeps it; with `undo`, lets it warn again. */
  async dismiss(id: string, { undo = false } = {}): Promise<Entry> {
    return this.#view.write((layers) => dismiss(this.#view, layers, id, undo));
  }

  /** Deletes entries for good, backups included, by id or by when they were last told. Returns their ids. */
  async forget(which: Selection): Promise<string[]> {
    return forget(this.#view, which);
  }

  /** Those of `ids` that were forgotten, here or by the team, and not taught again since. */
  async forgottenAmong(ids: readonly string[]): Promise<string[]> {
    const { ledger, home } = this.#view;
    return ledger.read(() => ids.filter((id) => ledger.isForgotten(home, id)));
  }

  /** This project's side of a team's shared log, for `@x/team`. */
  async replica(): Promise<Replica> {
    const { ledger, folder, home } = this.#view;
    const { LessonReplica } = await import("./replica.ts");
    return new LessonReplica(ledger, folder, home);
  }

  async stats(): Promise<Stats> {
    return this.#view.read((layers) => layers.stats());
  }

  async synapses(): Promise<Synapses> {
    const { ledger } = this.#view;
    return ledger.read(() => synapsesOf(ledger, this.#view.projects()));
  }

  /** This project's lessons and open failures, as JSON Lines; with `allProjects`, everyone's. */
  async export(): Promise<string> {
    const { ledger, home, options } = this.#view;
    return ledger.read(() =>
      (options.allProjects ? this.#view.projects() : [home])
        .map((project) => exportLines(ledger, project, false))
        .join(""),
    );
  }

  /** Merges an export into this project. */
  async import(lines: string): Promise<Imported> {
    return importLines(this.#view, lines);
  }

  /** Deletes all of this project's entries, after saving them unless `backup` is false. */
  async reset({ backup = true } = {}): Promise<{ removed: number; backupPath?: string }> {
    return reset(this.#view, backup);
  }

  /** Merges a backup back in; by default, this project's latest. */
  async restore(backupPath?: string): Promise<Imported & { backupPath: string }> {
    return restore(this.#view, backupPath);
  }
}
