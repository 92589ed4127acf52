import type { Mindmap } from "@x/mindmap";
import { CircleHelp, FoldVertical, History, UnfoldVertical } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { closeHistory, openHistory } from "../state/history.ts";
import { finishedBranches, setFolded, setView } from "../state/navigation.ts";
import { useViewer } from "../state/store.ts";
import { IconButton, Segments } from "../ui/controls.tsx";
import { Find } from "./find.tsx";
import { Legend } from "./legend.tsx";

const VIEWS = { split: "Split", plan: "Plan", hld: "HLD" };

export function Toolbar({ map, found }: { map: Mindmap; found: string[] }): ReactNode {
  const view = useViewer((state) => state.view);
  const folded = useViewer((state) => state.folded);
  const hasLog = useViewer((state) => !state.file);
  const isHistoryOpen = useViewer((state) => state.log !== undefined);
  const legend = useRef<HTMLDialogElement>(null);
  const foldable = finishedBranches(map).filter((id) => !folded.has(id));
  const unfolds = foldable.length === 0 && folded.size > 0;
  return (
    <div className="toolbar">
      <Segments label="View" choices={VIEWS} value={view} onChange={setView} />
      <Find found={found} />
      <IconButton
        Icon={unfolds ? UnfoldVertical : FoldVertical}
        label={unfolds ? "Unfold all" : "Fold done"}
        isLabelled
        disabled={!unfolds && foldable.length === 0}
        onClick={() => setFolded(unfolds ? [...folded] : foldable, !unfolds)}
      />
      {hasLog && (
        <IconButton
          Icon={History}
          label="History"
          isLabelled
          aria-pressed={isHistoryOpen}
          onClick={isHistoryOpen ? closeHistory : openHistory}
        />
      )}
      <IconButton
        Icon={CircleHelp}
        label="Legend and keys"
        onClick={() => legend.current?.showModal()}
      />
      <Legend ref={legend} />
    </div>
  );
}
