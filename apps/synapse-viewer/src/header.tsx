import { type Mindmap, memberName, progressOf } from "@x/mindmap";
import { ConnectionPill } from "@x/page-kit/react";
import { FolderOpen, GitCompareArrows, PanelLeft, PanelRight, RefreshCw } from "lucide-react";
import { type ChangeEvent, type ReactNode, useRef, useTransition } from "react";
import { folderName } from "./sessions/grouping.ts";
import { SessionPills } from "./sessions/session-state.tsx";
import { syncGit } from "./state/edits.ts";
import { openFile } from "./state/files.ts";
import { toggle } from "./state/navigation.ts";
import { refresh } from "./state/server.ts";
import { canEdit, useViewer } from "./state/store.ts";
import { IconButton, ProgressBar } from "./ui/controls.tsx";
import { useNow } from "./ui/time.ts";

export function Header({ map }: { map: Mindmap | undefined }): ReactNode {
  const connection = useViewer((state) => state.connection);
  const areSessionsOpen = useViewer((state) => state.areSessionsOpen);
  const isPanelOpen = useViewer((state) => state.isPanelOpen);
  const caveat = useViewer(({ file, past }) => (file ? "View only" : past && "Earlier state"));
  return (
    <header className="header">
      {connection && (
        <IconButton
          Icon={PanelLeft}
          label="Sessions"
          aria-expanded={areSessionsOpen}
          onClick={() => toggle("areSessionsOpen")}
        />
      )}
      <div className="heading">
        {map?.workspacePath && (
          <span className="workspace-name truncate" title={map.workspacePath}>
            {folderName(map.workspacePath)}
          </span>
        )}
        <h1 className="truncate" title={map?.title}>
          {map?.title ?? "Synapse"}
        </h1>
      </div>
      <div className="map-status">
        {map && !map.planless && <ProgressBar progress={progressOf(Object.values(map.nodes))} />}
        {!caveat && <OpenSession />}
        {map?.member && <span className="pill">{memberName(map.member)}</span>}
        {map?.archivedAt && <span className="pill">Archived</span>}
        {caveat && <span className="pill accent">{caveat}</span>}
        {connection && !caveat && <ConnectionPill state={connection} />}
      </div>
      {connection && <ServerActions map={map} />}
      <IconButton
        Icon={PanelRight}
        label="Panel"
        aria-expanded={isPanelOpen}
        disabled={!map}
        onClick={() => toggle("isPanelOpen")}
      />
    </header>
  );
}

function OpenSession(): ReactNode {
  const row = useViewer(({ rows, mapId }) => rows?.find(({ id }) => id === mapId));
  const now = useNow();
  return (
    row?.session && (
      <span className="session-pills">
        <SessionPills row={row} now={now} />
      </span>
    )
  );
}

function ServerActions({ map }: { map: Mindmap | undefined }): ReactNode {
  const isEditable = useViewer(canEdit);
  const [isSyncing, startSync] = useTransition();
  // Git cannot tell whose a change is, so it would give a recorded session other people's work.
  const canSync = isEditable && map?.workspacePath !== undefined && !map.session?.records;
  const picker = useRef<HTMLInputElement>(null);
  const onPick = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    if (target.files?.[0]) await openFile(target.files[0]);
    // Cleared, or picking the same file again would not count as a change.
    target.value = "";
  };
  return (
    <>
      <IconButton
        Icon={GitCompareArrows}
        label="Sync Git"
        isLabelled
        aria-busy={isSyncing}
        disabled={!canSync}
        onClick={() => isSyncing || startSync(async () => void (await syncGit()))}
      />
      <IconButton Icon={RefreshCw} label="Refresh" isLabelled onClick={refresh} />
      <IconButton
        Icon={FolderOpen}
        label="Open"
        title="View a map's JSON file"
        isLabelled
        onClick={() => picker.current?.click()}
      />
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={onPick} />
    </>
  );
}
