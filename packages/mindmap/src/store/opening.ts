import { InputError } from "@x/store/errors";
import { damagedFileOf } from "./found-files.ts";
import type { OpenMap, Tables } from "./tables.ts";

export type UseMap = <Result>(
  mode: "read" | "write",
  id: string,
  work: (map: OpenMap) => Result,
) => Result;

/** Runs `work` on a map in one transaction. An unknown id may be a JSON file not yet picked up. */
export function mapOpener(tables: Tables, dataFolder: string): UseMap {
  return (mode, id, work) => {
    const done = tables.database[mode](() => {
      const map = tables.find(id);
      return map && { result: work(map) };
    });
    if (done) return done.result;
    const { file, reason } = damagedFileOf(tables, dataFolder, id) ?? {};
    if (file) throw new InputError("unreadable_mindmap", `${file} cannot be read: ${reason}`);
    return tables.database[mode](() => work(tables.open(id)));
  };
}
