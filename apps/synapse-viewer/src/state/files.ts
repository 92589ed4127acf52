// Maps that come from a file, and not from the server.
import { type FileDiff, importMindmap, type Mindmap } from "@x/mindmap";
import { errorMessage } from "@x/store/errors";
import { enterMap, showMap } from "./navigation.ts";
import { followAddress } from "./server.ts";
import { attempt } from "./store.ts";

const MAX_FILE_MB = 64;

interface Exported {
  map: Mindmap;
  diffs: FileDiff[];
  review?: boolean;
}

export function showExport({ map, diffs, review }: Exported): void {
  enterMap(map.id, { file: { diffs }, ...(review && { isReview: true }) });
  showMap(map);
  followAddress();
}

export function openFile(file: File): Promise<boolean> {
  return attempt("open", async () => {
    try {
      if (file.size > MAX_FILE_MB * 2 ** 20) throw new Error(`It is over ${MAX_FILE_MB} MB.`);
      const { map } = importMindmap(JSON.parse(await file.text()), { now: Date.now() });
      // A step of its own, so that Back and any map's link lead away from the file.
      history.pushState(null, "", "#");
      enterMap(map.id, { file: { diffs: [] } });
      showMap(map);
    } catch (error) {
      throw new Error(`${file.name} cannot be opened as a mindmap. ${errorMessage(error)}`);
    }
  });
}
