import type { Database } from "@x/store";
import { digest } from "@x/text/digest";
import { type Observation, TRACK_LIFE_MS, trackKey } from "../loops/detector.ts";
import type { TestRun, Track } from "../loops/track.ts";

const REMEMBERED_RUN_IDS = 16;
/** An agent that reports a run does so in its next turn or two. */
const REPORT_LIFE_MS = 2 * 60_000;

const REPORTS = `CREATE TABLE IF NOT EXISTS synapsen_reports (
  at INTEGER NOT NULL, run TEXT NOT NULL, reporter TEXT NOT NULL, observation TEXT NOT NULL)`;

/** What the loop detector keeps in a state's journal. Make one inside each write. */
export class RunRecords {
  readonly #stored = new Map<string, string>();

  constructor(
    private readonly database: Database,
    private readonly now: number,
  ) {
    database.sql(REPORTS).run();
    database.sql("DELETE FROM synapsen_reports WHERE at < ?").run(now - REPORT_LIFE_MS);
    database.sql("DELETE FROM synapsen_tracks WHERE at < ?").run(now - TRACK_LIFE_MS);
  }

  /** The commands that are failing. */
  tracks(): Map<string, Track> {
    const query = "SELECT key, track FROM synapsen_tracks WHERE track IS NOT NULL";
    for (const [key, track] of this.database.sql<[string, string]>(query).raw().all())
      this.#stored.set(key, track);
    return new Map(Array.from(this.#stored, ([key, track]) => [key, JSON.parse(track)]));
  }

  /** Writes what differs from what `tracks()` gave. */
  save(tracks: Map<string, Track>): void {
    const write = this.database.sql(
      `INSERT INTO synapsen_tracks VALUES (?, ?, '[]', ?)
       ON CONFLICT DO UPDATE SET at = excluded.at, track = excluded.track`,
    );
    for (const key of new Set([...this.#stored.keys(), ...tracks.keys()])) {
      const track = tracks.has(key) ? JSON.stringify(tracks.get(key)) : null;
      if (track !== this.#stored.get(key)) write.run(key, this.now, track);
    }
  }

  isFirstDelivery(run: TestRun, agent: string, runId: string): boolean {
    const key = trackKey(agent, run);
    const query = this.database.sql<string>("SELECT run_ids FROM synapsen_tracks WHERE key = ?");
    const ids: string[] = JSON.parse(query.pluck().get(key) ?? "[]");
    if (ids.includes(digest(runId))) return false;
    this.database
      .sql(
        `INSERT INTO synapsen_tracks VALUES (?, ?, ?, NULL)
         ON CONFLICT DO UPDATE SET at = excluded.at, run_ids = excluded.run_ids`,
      )
      .run(key, this.now, JSON.stringify([...ids, digest(runId)].slice(-REMEMBERED_RUN_IDS)));
    return true;
  }

  /** What another reporter has just been told of this same run. Each report pairs with one other. */
  takeOtherReport(run: TestRun, reporter: string): Observation | undefined {
    const take = `DELETE FROM synapsen_reports WHERE rowid =
      (SELECT max(rowid) FROM synapsen_reports WHERE run = ? AND reporter != ?) RETURNING observation`;
    const told = this.database.sql<string>(take).pluck().get(reportKey(run), reporter);
    if (!told) return undefined;
    const observation: Observation = { ...JSON.parse(told), event: undefined };
    if (observation.loop) observation.loop.isNew = false;
    return observation;
  }

  noteReport(run: TestRun, reporter: string, observation: Observation): void {
    this.database
      .sql("INSERT INTO synapsen_reports VALUES (?, ?, ?, ?)")
      .run(this.now, reportKey(run), reporter, JSON.stringify(observation));
  }
}

/** Not by fingerprint or folder: an agent passes on only part of the output, and no folder. */
function reportKey({ command, commandKey, outcome }: TestRun): string {
  return digest(`${outcome} ${command ?? commandKey}`);
}
