// What the session's tasks did, read back from its log.
import type { Run as MapRun } from "@x/mindmap";
import type { Run } from "@x/test-runs";
import { type Deed, isEvidence } from "../evidence/verdict.ts";
import type { Entry } from "../log/entries.ts";
import type { SessionLog } from "../log/session-log.ts";

export type LoggedRun = Run & { commandSeq: number; seq: number; at: number };
export type TaskDeed = Deed<LoggedRun> & { task: string; at: number };

const known = new WeakMap<SessionLog, Deeds>();

export class Deeds {
  /** In order. */
  readonly all: TaskDeed[];
  readonly #work: Entry<"work">[];

  /** Read once for each event, after its work has been logged. */
  static in(log: SessionLog): Deeds {
    if (!known.has(log)) known.set(log, new Deeds(log));
    return known.get(log)!;
  }

  private constructor(log: SessionLog) {
    this.#work = log.find("work");
    const runs = new Map(log.find("run").map(({ seq, at, data }) => [seq, { ...data, seq, at }]));
    const gaps = log.find("gap");
    this.all = this.#work.flatMap(({ seq, at, data: { task, files = [], runs: ran = [] } }) => {
      const deeds: Deed<LoggedRun>[] = [];
      for (; gaps[0] && gaps[0].seq < seq; gaps.shift()) deeds.push({ kind: "gap" });
      for (const [path] of files) deeds.push({ kind: "change", path });
      for (const run of ran.flatMap((number) => runs.get(number) ?? []))
        deeds.push({ kind: "run", run });
      return deeds.map((deed) => ({ ...deed, task, at }));
    });
    // Edits that git has yet to look at count for now, so that no pass seems to vouch for them.
    const task = this.#work.at(-1)?.data.task ?? "";
    for (const { root, at, data } of log.find("edit", { after: log.last("mapped")?.seq })) {
      if (root) this.all.push({ kind: "change", path: data.path, task, at });
    }
  }

  get runs(): LoggedRun[] {
    return this.all.flatMap((deed) => (deed.kind === "run" ? deed.run : []));
  }

  /** The test runs that said something of this code, after the deed at `index`. */
  testRunsAfter(index: number): LoggedRun[] {
    return this.all
      .slice(index + 1)
      .flatMap((deed) => (deed.kind === "run" && deed.run.kind === "test" ? deed.run : []))
      .filter(isEvidence);
  }

  of(task: string): TaskDeed[] {
    return this.all.filter((deed) => deed.task === task);
  }

  /** The task that an entry, such as a notice, belongs to. */
  taskAt(seq: number): string | undefined {
    return this.#work.find((entry) => entry.seq > seq)?.data.task;
  }
}

export function asMapRun({ command, kind, outcome, failing, failedCount, at }: LoggedRun): MapRun {
  return {
    command,
    kind,
    outcome,
    failingTests: failing,
    moreFailing: Math.max(0, failedCount - failing.length),
    timestamp: new Date(at).toISOString(),
  };
}
