import { isAbsolute, join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { redact } from "@x/secrets/redact";
import { ensurePrivateFolder, readTextFile, writeFileAtomic } from "@x/store";
import { InputError } from "@x/store/errors";
import type { Replica } from "@x/store/replica";
import { clip } from "@x/text";
import { realPath } from "@x/workspace/project";
import type { Caution, CautionOptions } from "../cautions/cautions.ts";
import { alarmsOfDiff, alarmsOfEdit } from "../checks/changes.ts";
import type { Scope } from "../checks/recall.ts";
import { type Verdict, verdictOf } from "../checks/verdict.ts";
import { dialectOf } from "../code/dialect.ts";
import { readCode } from "../code/features.ts";
import { withLineFeeds } from "../code/lines.ts";
import { parseDiff } from "../code/unified-diff.ts";
import { type SharedSource, sourceOnDisk } from "../committed/file.ts";
import { Layers, type Overlays } from "../committed/layers.ts";
import type { Overlay } from "../committed/overlay.ts";
import type { ShareOptions, ShareReport } from "../committed/sharing.ts";
import type { TestName } from "../history/added-test.ts";
import type { FileEdit } from "../history/repository.ts";
import {
  type Experience,
  type Origin,
  type Remembered,
  recordExperience,
  requireExperience,
} from "../learning/experience.ts";
import type { HistoryOptions, HistoryReport } from "../learning/history.ts";
import { addLessons, codeOf, reward } from "../learning/teaching.ts";
import { LIMITS, requireCode, requireWithin } from "../limits.ts";
import type { Alarm } from "../reflex/alarm.ts";
import { judgeFix, type NotAFix } from "../reflex/judge.ts";
import { backupFolder, backupsOf } from "./backups.ts";
import { type Entry, entryOf, type ListOptions, type Stats } from "./browsing.ts";
import { GLOBAL } from "./events.ts";
import { bury, dismiss, eraseRecords, type Selection } from "./forgetting.ts";
import type { Ledger } from "./ledger.ts";
import { type Synapses, synapsesOf } from "./synapses.ts";
import { exportLines, type Imported, importRecords, parseLines } from "./transfer.ts";

/** A project, as `findProject` gives it. */
export interface ProjectRef {
  id: string;
  /** What is stored under these ids moves to `id`. */
  formerIds?: readonly string[];
  root?: string | undefined;
  commonDir?: string | undefined;
}

export interface ViewOptions {
  /** Read and write the records that apply in every project, in place of this project's own. */
  global?: boolean;
  /** Also read every other project's records. */
  allProjects?: boolean;
}

const IMPORT_BATCH = 10_000;
/** Longer than SQLite sleeps between two tries for a lock. */
const LOCK_PAUSE_MS = 120;

/** One project's view of a store: its own records, the global ones, and those that its repository holds. */
export class ProjectMemory {
  /** Where writes go. */
  readonly #home: string;

  /** @internal */
  constructor(
    private readonly ledger: Ledger,
    private readonly folder: string,
    private readonly project: ProjectRef,
    private readonly view: ViewOptions,
    private readonly overlays: Overlays,
    /** The committed file of one commit, in place of the working tree's. */
    private readonly base?: { source: SharedSource | undefined },
  ) {
    this.#home = view.global ? GLOBAL : project.id;
  }

  /**
   * The same memory, with the repository's lessons and dismissals as `commit` has them, or with
   * none. Check a change with its base's, so that it cannot silence its own alarm.
   */
  async asOf(commit: string | undefined): Promise<ProjectMemory> {
    const { ledger, folder, project, view, overlays } = this;
    const { sourceAt } = await import("../committed/git.ts");
    const source = commit && project.root ? await sourceAt(project.root, commit) : undefined;
    return new ProjectMemory(ledger, folder, project, view, overlays, { source });
  }

  /** Checks a fragment, a whole file, or a diff. Of a diff, only the alarms that it adds count. */
  async check(text: string, origin: Origin = {}): Promise<Verdict> {
    requireCode("The code", text, LIMITS.file);
    const code = withLineFeeds(text);
    const hunks = parseDiff(code);
    return this.#read((layers) => {
      const scope = this.#scope(origin);
      if (!hunks) return layers.verdict(scope, readCode(redact(code), scope.dialect));
      return verdictOf(layers.alarms(scope, (ledger, own) => alarmsOfDiff(ledger, own, hunks)));
    });
  }

  /** The alarms that a change adds to a file. Give whole files; `before` is "" for a new one. */
  async checkChange(change: Origin & { before: string; after: string }): Promise<Alarm[]> {
    requireWithin("The file", Math.max(change.before.length, change.after.length), LIMITS.file);
    const [before, after] = [withLineFeeds(change.before), withLineFeeds(change.after)];
    return this.#read((layers) =>
      layers.alarms(this.#scope(change), (ledger, own) => alarmsOfEdit(ledger, own, before, after)),
    );
  }

  /** As `findCautions`, without the commits that were dismissed, or that an alarm names. */
  async cautions(edits: readonly FileEdit[], options: CautionOptions = {}): Promise<Caution[]> {
    const { id, root } = this.project;
    if (!root) return [];
    const { cautionsOf } = await import("../checks/cautioning.ts");
    const project = { id, root, overlay: this.#overlay() };
    return cautionsOf(this.ledger, project, edits, (edit) => this.checkChange(edit), options);
  }

  /** The same for a diff, or for a file's new text or new functions, against the files on disk. */
  async cautionsOfCode(code: string, origin: Origin, options?: CautionOptions): Promise<Caution[]> {
    const { root } = this.project;
    if (!root || (!origin.path && !parseDiff(code))) return [];
    const { editsProposedBy } = await import("../cautions/proposed.ts");
    return this.cautions(await editsProposedBy(root, code, this.#scope(origin).path), options);
  }

  /** Silences the cautions about a commit; with `undo`, lets them be given again. */
  async dismissCaution(
    commit: string,
    { undo = false } = {},
  ): Promise<Pick<Caution, "commit" | "subject">> {
    const { id, root } = this.project;
    if (!root) throw new InputError("not_a_repository", "There is no git repository here.");
    return (await import("../checks/cautioning.ts")).dismissCaution(
      this.ledger,
      { id, root },
      commit,
      undo,
    );
  }

  /** Records how code fared. A success that resembles an open failure becomes its fix. */
  async remember(experience: Experience): Promise<Remembered> {
    requireExperience(experience);
    const scope = this.#scope(experience);
    const recorded = this.#write(() => {
      const { dismiss: id, ...rest } = experience;
      const isShared = id !== undefined && this.#dismissShared(id, false);
      return recordExperience(this.ledger, scope, isShared ? rest : experience);
    });
    if (!this.#overlay()) return recorded;
    const code = codeOf(experience.code, scope.dialect);
    return { ...recorded, verdict: this.#read((layers) => layers.verdict(scope, code)) };
  }

  /** Learns from a whole file before and after a test began to pass, if `judgeFix` calls it a fix. */
  async learnFix(pair: {
    path: string;
    failing: string;
    fixed: string;
    error: string;
    /** The test that began to pass. Alarms will name it. */
    test?: TestName;
  }): Promise<{ lessonIds: string[]; skipped?: NotAFix }> {
    const { ledger } = this;
    const path = this.#relative(pair.path);
    const judged = judgeFix({ ...pair, path });
    if (!judged.isFix) return { lessonIds: [], skipped: judged.reason };
    const { excerpts, dialect } = judged;
    const notes = {
      error: clip(redact(pair.error), LIMITS.error),
      tags: [],
      source: "test" as const,
      test: pair.test && { ...pair.test, name: clip(redact(pair.test.name), 200) },
      path,
    };
    const read = (text: string) => readCode(redact(withLineFeeds(text)), dialect);
    const fixed = read(pair.fixed);
    return ledger.write(() => {
      const lessonIds = addLessons(ledger, this.#home, excerpts, dialect, notes);
      reward(ledger, this.#scope({ path }), lessonIds, () => read(pair.failing), fixed);
      return { lessonIds };
    });
  }

  /** Learns from the repository's small fix commits. A second call reads only what is new. */
  async learnHistory(options: HistoryOptions = {}): Promise<HistoryReport> {
    const { root, commonDir: gitDir = this.project.id } = this.project;
    if (!root)
      throw new InputError("not_a_repository", "There is no git repository here to learn from.");
    // Loaded only now: a check has no use for git, and pays for every module at start.
    const { learnHistory } = await import("../learning/history.ts");
    return learnHistory(this.ledger, this.#home, { root, gitDir }, options);
  }

  /** Writes what was taught and dismissed here to the file that travels with the repository. */
  async share(options: ShareOptions = {}): Promise<ShareReport> {
    const { root, commonDir } = this.project;
    if (!root || root === commonDir)
      throw new InputError(
        "not_a_repository",
        "There is no working tree here to write the file in.",
      );
    if (this.view.global)
      throw new InputError(
        "usage",
        "Global lessons are not shared: they may hold another project's code.",
      );
    const { share } = await import("../committed/sharing.ts");
    return share({ ledger: this.ledger, project: this.#home, root }, options);
  }

  /** What was passed over in the committed file, and why. */
  async sharedProblems(): Promise<string[]> {
    return this.#overlay()?.file.problems ?? [];
  }

  /** The records most like the code, best first. */
  async query(
    code: string,
    options: Origin & { limit?: number } = {},
  ): Promise<(Entry & { similarity: number })[]> {
    requireCode("The query", code);
    const { dialect } = this.#scope(options);
    return this.#read((layers) => layers.nearest(codeOf(code, dialect), options.limit ?? 5));
  }

  /** Lessons and open failures, newest first, and how many there are in all. */
  async list(options: ListOptions = {}): Promise<{ entries: Entry[]; total: number }> {
    return this.#read((layers) => layers.list(options));
  }

  /** Here and below, the first few characters of an id will do. */
  async get(id: string): Promise<Entry> {
    return this.#read((layers) => layers.get(id));
  }

  /** Silences a lesson and keeps it; with `undo`, lets it warn again. */
  async dismiss(id: string, { undo = false } = {}): Promise<Entry> {
    const { ledger } = this;
    return this.#write(
      () =>
        this.#dismissShared(id, undo) ??
        entryOf(ledger, dismiss(ledger, this.#projects(), id, undo)),
    );
  }

  /** Deletes records for good, backups included, by id or by when they were last told. Returns their ids. */
  async forget(which: Selection): Promise<string[]> {
    const { ledger, folder } = this;
    const ids = this.#write(() => {
      if (!("ids" in which)) return eraseRecords(ledger, folder, this.#projects(), which);
      const shared = this.#read((layers) => which.ids.map((id) => layers.onlyShared(id)?.id));
      const own = { ids: which.ids.filter((_, at) => !shared[at]) };
      const buried = [...new Set(shared.filter((id) => id !== undefined))];
      if (buried.length > 0) bury(ledger, folder, this.#home, buried);
      return [...eraseRecords(ledger, folder, this.#projects(), own), ...buried];
    });
    this.ledger.database.purge();
    return ids;
  }

  /** Those of `ids` that were forgotten, here or by the team, and not taught again since. */
  async forgottenAmong(ids: readonly string[]): Promise<string[]> {
    return this.ledger.read(() => ids.filter((id) => this.ledger.isForgotten(this.#home, id)));
  }

  /** This project's side of a team's shared log, for `@x/team`. */
  async replica(): Promise<Replica> {
    const { LessonReplica } = await import("./replica.ts");
    return new LessonReplica(this.ledger, this.folder, this.#home);
  }

  async stats(): Promise<Stats> {
    return this.#read((layers) => layers.stats());
  }

  async synapses(): Promise<Synapses> {
    return this.ledger.read(() => synapsesOf(this.ledger, this.#projects()));
  }

  /** This project's lessons and open failures, as JSON Lines; with `allProjects`, everyone's. */
  async export(): Promise<string> {
    return this.ledger.read(() =>
      (this.view.allProjects ? this.#projects() : [this.#home])
        .map((project) => exportLines(this.ledger, project, false))
        .join(""),
    );
  }

  /** Merges an export into this project. */
  async import(lines: string): Promise<Imported> {
    const records = parseLines(lines);
    let added = 0;
    // In batches, so that other processes get the lock. An import that is cut short can be repeated.
    for (let from = 0; from < records.length; from += IMPORT_BATCH) {
      if (from > 0) await sleep(LOCK_PAUSE_MS);
      const batch = records.slice(from, from + IMPORT_BATCH);
      added += this.ledger.write(() => importRecords(this.ledger, this.#home, batch));
    }
    return { added, known: records.length - added };
  }

  /** Deletes all of this project's records, after saving them unless `backup` is false. */
  async reset({ backup = true } = {}): Promise<{ removed: number; backupPath?: string }> {
    const { ledger } = this;
    const result = ledger.write(() => {
      const removed = ledger.total([this.#home]);
      let backupPath: string | undefined;
      if (backup && removed > 0) {
        const backups = backupFolder(this.folder, this.#home);
        const time = new Date(ledger.now()).toISOString().replace(/[:.]/g, "-");
        backupPath = join(backups, `${time}-${ledger.meta("generation")}.jsonl`);
        ensurePrivateFolder(backups);
        writeFileAtomic(backupPath, exportLines(ledger, this.#home, true));
      }
      ledger.erase(this.#home);
      return { removed, backupPath };
    });
    ledger.database.purge();
    return result;
  }

  /** Merges a backup back in; by default, this project's latest. */
  async restore(backupPath?: string): Promise<Imported & { backupPath: string }> {
    const path = backupPath ?? backupsOf(this.folder, this.#home).at(-1);
    if (!path)
      throw new InputError("no_backup", "This project has no backup. Name the file to restore.");
    return { ...(await this.import(readTextFile(path, LIMITS.importBytes))), backupPath: path };
  }

  #read<Result>(work: (layers: Layers) => Result): Result {
    return this.ledger.read(() => work(new Layers(this.ledger, this.#projects(), this.#overlay())));
  }

  /** Indexes the committed file first, so that no other process waits for that. */
  #write<Result>(work: () => Result): Result {
    this.#overlay();
    return this.ledger.write(work);
  }

  #overlay(): Overlay | undefined {
    const { root } = this.project;
    if (!root || this.view.global) return undefined;
    if (this.base) return this.overlays.get(this.#home, `${root} base`, this.base.source);
    return this.overlays.get(this.#home, root, sourceOnDisk(root));
  }

  /** Of a lesson that only the committed file has, the store keeps the ruling and no text. */
  #dismissShared(id: string, undo: boolean): Entry | undefined {
    const entry = this.#read((layers) => layers.onlyShared(id));
    const state = undo ? "active" : "dismissed";
    if (entry) this.ledger.setState({ project: this.#home, id: entry.id }, state);
    return entry && { ...entry, state };
  }

  #projects(): string[] {
    return [
      ...new Set([this.#home, GLOBAL, ...(this.view.allProjects ? this.ledger.projects() : [])]),
    ];
  }

  #scope({ path, language }: Origin): Scope {
    const dialect = dialectOf(language) ?? dialectOf(path);
    return { projects: this.#projects(), path: path && this.#relative(path), dialect };
  }

  #relative(path: string): string {
    const { root } = this.project;
    const inside = root && isAbsolute(path) ? relative(root, realPath(path)) : path;
    return inside.replaceAll("\\", "/").replace(/^\.\//, "");
  }
}
