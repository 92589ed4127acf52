import type { Database } from "@x/store";
import type { TextStore } from "@x/workspace";

const EACH = "SELECT value FROM json_each(?)";

/** The store's texts, as one map uses them. Each call is a transaction of its own. */
export class MapTexts implements TextStore {
  readonly #database: Database;
  readonly #map: number;

  constructor(database: Database, map: number) {
    this.#database = database;
    this.#map = map;
  }

  get(id: string): string | undefined {
    const statement = this.#database.sql<string>("SELECT text FROM texts WHERE id = ?");
    return this.#database.read(() => statement.pluck().get(id));
  }

  /** The ids with no stored text. A text that only other maps use is marked as this map's too. */
  lacks(ids: readonly string[]): string[] {
    const among = (wanted: readonly string[], test: string, ...values: unknown[]): string[] =>
      this.#database
        .sql<string>(`SELECT value FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM ${test})`)
        .pluck()
        .all(JSON.stringify(wanted), ...values);
    const unused = this.#database.read(() =>
      among(ids, "text_uses WHERE id = value AND map = ?", this.#map),
    );
    if (unused.length === 0) return [];
    return this.#database.write(() => {
      this.#use(unused);
      return among(unused, "texts WHERE id = value");
    });
  }

  put(texts: ReadonlyMap<string, string>): void {
    this.#database.write(() => {
      const insert = this.#database.sql("INSERT OR IGNORE INTO texts VALUES (?, ?)");
      for (const [id, text] of texts) insert.run(id, text);
      this.#use([...texts.keys()]);
    });
  }

  /** Gives up every text but `ids` and those of the map's diffs. Call it in a write. */
  keepOnly(ids: readonly string[]): void {
    this.#database
      .sql(
        `DELETE FROM text_uses WHERE map = ? AND id NOT IN (${EACH}) AND id NOT IN (
           SELECT ifnull(side.value ->> 'textId', '') FROM diffs, json_each(body, '$.states') AS side
           WHERE map = ?)`,
      )
      .run(this.#map, JSON.stringify(ids), this.#map);
  }

  #use(ids: readonly string[]): void {
    this.#database
      .sql(`INSERT OR IGNORE INTO text_uses SELECT ?, id FROM texts WHERE id IN (${EACH})`)
      .run(this.#map, JSON.stringify(ids));
  }
}
