import "./app.css";
import { ConnectionNotice } from "@x/page-kit/react";
import { type ReactNode, useEffect } from "react";
import { Canvas } from "./canvas/canvas.tsx";
import { Header } from "./header.tsx";
import { Panel } from "./panel/panel.tsx";
import { folderName } from "./sessions/grouping.ts";
import { Sessions } from "./sessions/sessions.tsx";
import { hashOf, PROJECT } from "./state/address.ts";
import { shownMap, useViewer } from "./state/store.ts";
import { Toast } from "./ui/toast.tsx";

export function App(): ReactNode {
  const map = useViewer(shownMap);
  const connection = useViewer((state) => state.connection);
  const areSessionsOpen = useViewer((state) => state.areSessionsOpen);
  const isFile = useViewer((state) => state.file !== undefined);
  const isReview = useViewer((state) => state.isReview);
  const title = map?.title;
  useEffect(() => {
    document.title = title ? `${title} · Synapse` : "Synapse";
  }, [title]);

  return (
    <>
      <Header map={map} />
      {connection && (
        <ConnectionNotice
          state={connection}
          command={PROJECT ? "hindbrain open" : "synapse-mcp viewer"}
        />
      )}
      <div className="workspace">
        {connection && areSessionsOpen && <Sessions />}
        {map ? (
          <div className="open-map" key={`${map.id} ${isFile}`}>
            <Canvas map={map} />
            {!isReview && <Panel map={map} />}
          </div>
        ) : (
          <NoMap />
        )}
      </div>
      <Toast />
    </>
  );
}

function NoMap(): ReactNode {
  const { mapId, loadError, rows } = useViewer();
  const other = rows?.find((row) => !row.archivedAt && row.id !== mapId);
  if (loadError) {
    return (
      <main className="empty">
        <h2>This map cannot be shown</h2>
        <p>{loadError}</p>
        {other && (
          <a className="button" href={hashOf(other.id)}>
            Open the newest map
          </a>
        )}
      </main>
    );
  }
  if (mapId || !rows) return <main className="empty loading">Loading…</main>;
  const lack = rows.length > 0 ? "Every map is archived" : "No maps yet";
  return (
    <main className="empty">
      <h2>{PROJECT ? `No work recorded in ${folderName(PROJECT)} yet` : lack}</h2>
      <p>
        After <code>hindbrain install</code>, every session that changes a file appears here by
        itself.
      </p>
      <p>
        With <code>synapse-mcp install</code> alone, ask your agent to “track this task in Synapse”.
      </p>
    </main>
  );
}
