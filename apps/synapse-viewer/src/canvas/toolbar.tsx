import type { Mindmap } from "@x/mindmap";
import { CircleHelp, Columns2, FoldVertical, History, UnfoldVertical } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { closeHistory, openHistory } from "../state/history.ts";
import { finishedBranches, setFolded, setView, toggle } from "../state/navigation.ts";
import { useViewer } from "../state/store.ts";
import { IconButton, Segments } from "../ui/controls.tsx";
import { Find } from "./find.tsx";
import { Legend } from "./legend.tsx";

const VIEWS = { review: "Review", split: "Split", plan: "Plan", hld: "HLD" };

export function Toolbar({ map, found }: { map: Mindmap; found: string[] }): ReactNode {
  const view = useViewer((state) => (state.isReview ? "review" : state.view));
  const isSideBySide = useViewer((state) => state.isSideBySide);
  const folded = useViewer((state) => state.folded);
  const hasLog = useViewer((state) => !state.file);
  const isHistoryOpen = useViewer((state) => state.log !== undefined);
  const legend = useRef<HTMLDialogElement>(null);
  const foldable = finishedBranches(map).filter((id) => !folded.has(id));
  const unfolds = foldable.length === 0 && folded.size > 0;
  return (
    <div className="toolbar">
      <Segments label="View" choices={VIEWS} value={view} onChange={setView} />
      <Find map={map} found={found} />
      {view === "review" ? (
        <IconButton
          Icon={Columns2}
          label="Side by side"
          isLabelled
          data-wide-only
          aria-pressed={isSideBySide}
          onClick={() => toggle("isSideBySide")}
        />
      ) : (
        <IconButton
          Icon={unfolds ? UnfoldVertical : FoldVertical}
          label={unfolds ? "Unfold all" : "Fold done"}
          isLabelled
          disabled={!unfolds && foldable.length === 0}
          onClick={() => setFolded(unfolds ? [...folded] : foldable, !unfolds)}
        />
      )}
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
