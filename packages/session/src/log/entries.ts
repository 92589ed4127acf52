import type { Caution } from "@x/flylsh/node";
import type { Run } from "@x/test-runs";
import type { Glance } from "@x/test-runs/glance";
import type { NoticeRecord } from "../events.ts";
import type { Wish } from "../record/wish.ts";

/** What the log keeps of each kind of thing. No output is here, and no code. */
export interface EntryData {
  start: { cause?: "new" | "resume" | "clear" };
  /** The first line, redacted, and only where the person has let us record. */
  prompt: { wish?: Wish; line?: string; title?: string };
  "before-edit": EditedFile;
  edit: EditedFile;
  "before-command": Pick<Glance, "effect" | "paths" | "isOnlyGit"> & {
    /** Redacted, and erased after a day. Only of what may be a run, whose end may come with no more than its call's id. */
    line?: { command: string; folder: string };
    isCheck?: true;
  };
  command: Pick<Glance, "effect" | "paths" | "isOnlyGit" | "namesAll" | "changesSetup"> & {
    startedAt: number;
    /** Known only by how long it took, so it may have started later than `startedAt`. */
    durationMs?: number;
    /** The client did not say when it started, so `startedAt` is the agent's event before. */
    isStartGuessed?: true;
    isCheck?: true;
  };
  plan: object;
  tool: { name: string };
  compaction: object;
  subagent: { phase: "start" | "stop" };
  stop: object;
  end: object;
  other: object;
  /** Something that happened is missing from the record. */
  gap: { reason: string };

  /** One check or script of the command whose entry is `command`. */
  run: Run & { commandSeq: number };
  /** The working tree as the event whose entry is `eventSeq` left it. */
  checkpoint: { id: number; eventSeq: number };
  notice: NoticeRecord;
  /** What a notice of a caution told, and the commit that the file was compared with. */
  caution: Caution & { base: string };
  /** Where its lines were missing, if they were, after so many changes and in this turn. */
  "caution-checked": {
    commit: string;
    changes: number;
    turn?: number;
    print: string;
    line?: number;
  };
  /** The ranking for these files and their texts, both as `printOf` gives them. */
  "likely-tests": { files: string; texts: string; tests: string[] };
  /** The edit was checked before it was made, and would leave this text. */
  "edit-checked": { path: string; print: string };
  /** A start or a compaction has been answered, with a brief or with nothing. */
  briefed: { mapId?: string };
  /** The history was handed to a learner: for this tip of the default branch, or another reason. */
  "learning-asked": { reason: string };
  /** The file no longer raises these alarms, of which the agent had been told. */
  mended: { path: string; ids: string[] };
  /** Edits through the shell have been checked up to this checkpoint. */
  "shell-checked": { id: number };
  /** The map has the session's changes up to this checkpoint, at which HEAD was `head`. */
  mapped: { id: number; head: string | null };
  /** What a task has done since the last such entry. The notices and gaps in between are its own. */
  work: Work;
}

export interface Work {
  /** The id or key of its node. A prompt has a key before it has a node. */
  task: string;
  /** With the id of the content that each was left with, where git gave one. */
  files?: [path: string, id?: string][];
  /** The numbers of its runs' entries. They came after `files`. */
  runs?: number[];
  /** Files whose changes so far, by any task, have been committed. */
  committed?: string[];
}

export interface EditedFile {
  /** From the top of the working tree; in full if there is none. */
  path: string;
  previousPath?: string;
  /** When the file system says that the file changed. */
  changedAt?: number;
  /** `printOf` its text, where that is known. */
  before?: string;
  after?: string;
}

export type EntryKind = keyof EntryData;

export type Entry<Kind extends EntryKind = EntryKind> = {
  [Each in Kind]: {
    kind: Each;
    /** Rises across all sessions. */
    seq: number;
    at: number;
    /** The number of its session. */
    session: number;
    /** Empty for the main agent. */
    subagent: string;
    /** The working tree that it happened in, if any. */
    root: string | null;
    callId: string | null;
    data: EntryData[Each];
  };
}[Kind];
