/** One file's part in an edit. A file that does not exist has the text `""`. */
export interface FileEdit {
  /** Where the file is after the edit: absolute, or from the event's folder. */
  path: string;
  /** Where it was before, if the edit moves it. */
  previousPath?: string;
  deletes?: boolean;
  /** The text after the edit, or `undefined` if the edit does not fit. Needed before an edit. */
  apply?(before: string): string | undefined;
  /** The text before the edit. Without it, the file is compared with its last checkpoint. */
  revert?(after: string): string | undefined;
}

/** An entry of the client's own task list. */
export interface PlanItem {
  /** Where the client gives none, the title stands for it. */
  id?: string;
  title?: string;
  status?: "planned" | "in_progress" | "completed" | "blocked" | "removed";
  /** The ids of the items that must be done first. */
  dependsOn?: string[];
}

export interface CommandFinished {
  kind: "command";
  /** May be empty at the end of a background command, if `callId` names its `before-command`. */
  command: string;
  /** What it printed, without the client's wrapping. */
  output: string;
  /** Of the whole command line. Give 0 or 1 where only success or failure is known. */
  exitCode?: number;
  /** How long it ran. With this, or a `before-command` event, its edits are known for its own. */
  durationMs?: number;
  /** Part of the output is missing. */
  isCut?: boolean;
  /** It was stopped before its end, so it says nothing of the code. */
  wasInterrupted?: boolean;
  /** The caller knows that this is a test command, whatever it looks like. */
  isTest?: boolean;
}

export type Happening =
  | { kind: "start"; cause?: "new" | "resume" | "clear" }
  /** What the person typed. `title` is the client's own name for the work, if it has one. */
  | { kind: "prompt"; text: string; title?: string }
  /** Optional: lets an alarm come before the file is written, and deny the edit. */
  | { kind: "before-edit"; edits: FileEdit[] }
  | { kind: "edit"; edits: FileEdit[] }
  /** Optional. Send it too when a command goes to the background, and `command` at its end. */
  | { kind: "before-command"; command: string }
  | CommandFinished
  /** With `isWhole`, items that are left out were removed. Otherwise only those given change. */
  | { kind: "plan"; items: PlanItem[]; isWhole: boolean }
  /** The agent called one of Hindbrain's own tools. `name` has no server prefix. */
  | { kind: "tool"; name: string; input: Record<string, unknown>; result: string }
  /** The context was compacted, or is about to be. The brief goes with the next reply that is heard. */
  | { kind: "compaction" }
  | { kind: "subagent"; phase: "start" | "stop" }
  /** The agent hands the turn back. `isRetry` if a notice has just made it go on. */
  | { kind: "stop"; isRetry?: boolean }
  | { kind: "end" }
  /** The caller knows that it has missed events. */
  | { kind: "gap"; reason: string }
  /** Nothing to learn from, but a chance to deliver what is waiting. */
  | { kind: "other" };

export interface Source {
  /** Names one conversation. An agent and its subagents share it. */
  session: string;
  /** Where the agent works. */
  folder: string;
  /** The program that runs the agent, such as `claude-code`. */
  client?: string;
  /** Absent for the main agent. */
  subagent?: string;
  /** The same before and after one tool call. */
  callId?: string;
  /** The same only for repeats of one event, which count once. */
  id?: string;
  /** False if no reply to this event reaches the model. Its notices then wait for one that does, as at a stop. */
  isHeard?: boolean;
  /** The client's process. It tells a session that crashed from one that is still at work. */
  pid?: number;
  /** When it happened, in Unix milliseconds. Default: now. */
  at?: number;
}

/** Something that an agent did, or that was done to it. */
export type SessionEvent = Source & Happening;
export type EventKind = Happening["kind"];
export type EventOf<Kind extends EventKind> = Source & Extract<Happening, { kind: Kind }>;

export interface Notice {
  kind: "alarm" | "caution" | "loop" | "comment" | "brief" | "failing" | "lesson" | "receipt";
  /** What is for the person must not reach the model. */
  to: "agent" | "person";
  text: string;
  /** The same facts with no quoted code, for a channel that would garble it. */
  textWithoutCode?: string;
  /** `deny`: do not make this edit. `continue`: do not stop yet. */
  effect?: "deny" | "continue";
}

/** What was said, without the words: a lesson's text is not copied, so forgetting it is enough. */
export interface NoticeRecord extends Pick<Notice, "kind" | "to" | "effect"> {
  /** A file and line, or a loop's evidence. */
  subject?: string;
  path?: string;
  /** The lessons or commits that it tells of. */
  ids?: string[];
  /** The entry of the run that showed a loop. */
  runSeq?: number;
  /** For an alarm, the last checkpoint before the change that raised it. */
  checkpoint?: number;
}
