import { type FileTouch, type MapNode, type Mindmap, touchedFiles } from "@x/mindmap";
import type { ReactNode } from "react";
import { useViewer } from "../state/store.ts";
import { Paged } from "../ui/controls.tsx";
import { ReviewFile } from "./review-file.tsx";

export interface NetFile {
  touch: FileTouch;
  /** The last task that changed it, which takes new comments, with what is said of it on any task. */
  node: MapNode;
}

/** Every changed file once, under its last name, by path. */
export function netFiles(map: Mindmap): NetFile[] {
  const files = touchedFiles(map).filter(({ touch }) => touch.action !== "read");
  const renamedAt = new Map(files.map(({ touch }) => [touch.previousPath, touch.timestamp]));
  return files
    .filter(({ touch }) => touch.timestamp > (renamedAt.get(touch.path) ?? ""))
    .map(({ touch, nodeIds, changes }) => {
      const nodes = nodeIds.map((id) => map.nodes[id]!);
      const hasDiff = ({ files }: MapNode): boolean =>
        files.some(({ path, diff }) => diff && path === touch.path);
      const last = nodes.findLast(hasDiff) ?? nodes[0]!;
      // An earlier task's line numbers are of an earlier text.
      const flags = nodes.flatMap((node) =>
        (node.flags ?? []).map((flag) => (node === last ? flag : { ...flag, line: undefined })),
      );
      const node = { ...last, flags, comments: nodes.flatMap(({ comments = [] }) => comments) };
      return { touch: { ...touch, changes }, node };
    })
    .sort((a, b) => (a.touch.path < b.touch.path ? -1 : 1));
}

/** What all tasks add up to, as the files of a pull request. */
export function AllChanges(props: { files: NetFile[]; isSideBySide: boolean }): ReactNode {
  const wanted = useViewer(({ reveal }) => reveal?.path);
  return (
    <section className="task-body all-changes" aria-label="All changes">
      <Paged
        items={props.files}
        including={props.files.findIndex(({ touch }) => touch.path === wanted)}
      >
        {(shown) =>
          shown.map((file) => (
            <ReviewFile key={file.touch.path} {...file} isSideBySide={props.isSideBySide} isNet />
          ))
        }
      </Paged>
    </section>
  );
}
