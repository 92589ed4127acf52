import "./panel.css";
import { type Mindmap, nodeOf, ROOT_ID } from "@x/mindmap";
import { ChevronsLeft, ChevronsRight } from "lucide-react";
import type { ReactNode } from "react";
import { toggle } from "../state/navigation.ts";
import { setState, type Tab, useViewer } from "../state/store.ts";
import { IconButton, Segments } from "../ui/controls.tsx";
import { ActivityList } from "./activity.tsx";
import { Changes } from "./changes.tsx";
import { Inspector } from "./inspector.tsx";
import { MissingNode } from "./missing-node.tsx";

const TABS = { inspector: "Inspector", changes: "Changes", activity: "Activity" };

export function Panel({ map }: { map: Mindmap }): ReactNode {
  const isOpen = useViewer((state) => state.isPanelOpen);
  const isWide = useViewer((state) => state.isPanelWide);
  const tab = useViewer((state) => state.tab);
  const id = useViewer((state) => state.selectedId ?? ROOT_ID);
  if (!isOpen) return null;
  const node = nodeOf(map, id);
  return (
    <aside className="panel" aria-label="Details" data-wide={isWide || undefined}>
      <div className="toolbar">
        <Segments<Tab>
          label="Details"
          choices={TABS}
          value={tab}
          onChange={(tab) => setState({ tab })}
        />
        <IconButton
          Icon={isWide ? ChevronsRight : ChevronsLeft}
          label={isWide ? "Shrink the panel" : "Enlarge the panel"}
          onClick={() => toggle("isPanelWide")}
        />
      </div>
      <div className="panel-body" data-scrolls key={tab === "inspector" ? id : `tab ${tab}`}>
        {tab === "inspector" &&
          (node ? <Inspector map={map} node={node} /> : <MissingNode map={map} nodeId={id} />)}
        {tab === "changes" && <Changes map={map} />}
        {tab === "activity" && <ActivityList map={map} />}
      </div>
    </aside>
  );
}
