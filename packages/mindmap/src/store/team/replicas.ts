// A project's maps, and the comments on them, as replicas of a team's shared logs.
import {
  type Page,
  type Replica,
  type SharedEntry,
  StoredCursor,
  takeEach,
} from "@x/store/replica";
import type { Project } from "@x/workspace/project";
import { type Member, memberName, ROOT_ID } from "../../document.ts";
import { invalid, readId } from "../../input.ts";
import { runOperation } from "../../operations/run.ts";
import type { Steering } from "../steering.ts";
import type { Tables } from "../tables.ts";
import { countMessages, dropComments, dueMessages, FORMAT, isNew } from "./messages.ts";
import { takeDiffs, takeEntry } from "./receiving.ts";
import { DUE_MAPS, dueOfMaps } from "./sending.ts";
import { readShape } from "./shapes.ts";

export interface MapReplicas {
  maps: Replica;
  comments: Replica;
}

/** @internal */
export function replicasOf(
  tables: Tables,
  steering: Steering,
  project: Project,
  member: Member,
): MapReplicas {
  const { database } = tables;
  const { id } = project;
  const run = (sql: string): unknown => database.sql(sql).run(id);
  if (project.formerIds.length > 0) {
    const move = database.sql("UPDATE team_messages SET project = ? WHERE project = ?");
    database.write(() => project.formerIds.map((former) => move.run(id, former)));
  }

  /** The part that both have in common. Each entry is taken whole or not at all. */
  function follower(log: string, take: (entry: SharedEntry, body: unknown) => void) {
    const cursor = new StoredCursor(database, id, log);
    return {
      format: FORMAT,
      cursor: () => database.read(() => cursor.get()),
      restart: (start: string) => database.write(() => cursor.set(start)),
      take: ({ entries, from, to }: Page) =>
        database.write(() => {
          if (cursor.get() !== from) return;
          const whole: typeof take = (entry, body) => database.write(() => take(entry, body));
          cursor.set(to(takeEach(entries, FORMAT, whole)));
        }),
    };
  }

  const maps = follower("maps", (entry, body) => {
    const mapId = readId(entry.subject, "its id");
    if (entry.kind === "map") return takeEntry(tables, project, entry, body);
    if (entry.kind === "diffs") {
      const map = tables.find(mapId);
      if (map?.state.header().member) takeDiffs(tables, map, entry.number, body);
    } else if (entry.kind === "deleted") {
      isNew(database, id, entry);
      // An original is erased only on its own machine. Here it just stops being shared.
      const erase = database.sql("DELETE FROM maps WHERE id = ? AND is_copy");
      if (erase.run(mapId).changes > 0) dropComments(database, mapId);
    } else {
      throw invalid("its kind is unknown");
    }
  });

  const comments = follower("comments", (entry, body) => {
    const isOurs = "SELECT 1 FROM maps WHERE id = ? AND project = ? AND NOT is_copy";
    if (!database.sql(isOurs).get(entry.subject, id)) return;
    // One that is turned away is noted too, so that agreeing later does not let old ones in.
    if (!isNew(database, id, entry) || !member.takesComments) return;
    const { member: author, nodeId, text, at } = readShape("comment", body);
    const map = tables.open(entry.subject);
    const outcome = runOperation(
      map.state,
      { op: "comment", nodeId: map.state.node(nodeId) ? nodeId : ROOT_ID, text, at },
      { ...tables.context(map, "person"), author: memberName(author) },
    );
    steering.mark(entry.subject, map.folder);
    tables.append(map, outcome);
  });

  return {
    maps: {
      ...maps,
      restart: (start) =>
        database.write(() => {
          const ours = "project = ? AND NOT is_copy";
          run(`UPDATE maps SET sent_seq = 0, diffs_due = 1 WHERE ${ours}`);
          run(
            `UPDATE sent_diffs SET is_sent = 0 WHERE map IN (SELECT number FROM maps WHERE ${ours})`,
          );
          run("UPDATE team_messages SET is_sent = 0 WHERE project = ? AND kind = 'deleted'");
          maps.restart(start);
        }),
      take(page) {
        maps.take(page);
        if (page.entries.some(({ kind }) => kind === "deleted")) database.purge();
      },
      due: () =>
        database.read(() => dueMessages(database, id, "deleted")) ?? dueOfMaps(tables, id, member),
      countDue: () =>
        database.read(
          () =>
            countMessages(database, id, "deleted") +
            database.sql<number>(`SELECT count(*) ${DUE_MAPS}`).pluck().get(id)!,
        ),
    },
    comments: {
      ...comments,
      due() {
        const batch = database.read(() => dueMessages(database, id, "comment"));
        for (const entry of batch?.entries ?? []) {
          entry.body = JSON.stringify({ ...JSON.parse(entry.body!), member });
        }
        return batch;
      },
      countDue: () => database.read(() => countMessages(database, id, "comment")),
    },
  };
}
