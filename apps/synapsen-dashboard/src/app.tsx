import { ConnectionNotice, ConnectionPill } from "@x/page-kit/react";
import { type ReactNode, useMemo, useState } from "react";
import { useAddress } from "./address.ts";
import { Causes } from "./causes.tsx";
import { Events } from "./events.tsx";
import { Calendar } from "./format.ts";
import type { Cursor } from "./history/cursor.ts";
import { History } from "./history/history.tsx";
import { Now, summaryOf } from "./now.tsx";
import { seriesOf } from "./series.ts";
import { useView, type View } from "./server.ts";
import { Welcome } from "./welcome.tsx";

export function App(): ReactNode {
  const { hours, show } = useAddress();
  const { view, problem, connection } = useView(hours);
  const profile = view?.snapshot.profile;
  const isEmpty = view?.isNew && show === null;
  const isStale = problem || !["connecting", "live"].includes(connection);
  const headline = isStale ? "Out of date" : view && !isEmpty && summaryOf(seriesOf(view));
  return (
    <>
      <title>
        {[headline, view?.project ?? profile?.name, "Synapsen"].filter(Boolean).join(" · ")}
      </title>
      <header className="masthead">
        <svg className="logo" viewBox="0 0 16 16" aria-hidden="true">
          <path d="M1 13h4V3q2 10 10 10" />
        </svg>
        <h1>Synapsen</h1>
        {profile && <span className="profile truncate">{profile.name}</span>}
        {view?.project && <span className="profile truncate">{view.project}</span>}
        <span className="about muted truncate">{profile?.description}</span>
        <ConnectionPill state={connection} />
      </header>
      <ConnectionNotice
        state={connection}
        command={view?.commands.dashboard ?? "synapsen dashboard"}
      />
      {problem && connection === "live" && (
        <div className="notice" role="alert">
          <p>{problem}</p>
          {view && <p>This page shows the last state that could be read.</p>}
        </div>
      )}
      {view?.notices.map((notice) => (
        <p key={notice} className="notice" role="status">
          {notice}
        </p>
      ))}
      {view && (isEmpty ? <Welcome view={view} /> : <Dashboard view={view} show={show} />)}
    </>
  );
}

function Dashboard({ view, show }: { view: View; show: string | null }): ReactNode {
  const series = useMemo(() => seriesOf(view), [view]);
  const calendar = useMemo(
    () => new Calendar(view.timeZone, view.hours < 1),
    [view.timeZone, view.hours],
  );
  const [cursor, setCursor] = useState<Cursor>();
  const selected = series.find(({ id }) => id === show) ?? series[0]!;
  return (
    // A touch leaves the cursor on the charts, until the next one lands elsewhere.
    <main className="board" onPointerDownCapture={() => setCursor(undefined)}>
      <Now view={view} series={series} selected={selected} />
      <History
        view={view}
        series={series}
        selected={selected}
        calendar={calendar}
        cursor={cursor}
        onCursor={setCursor}
      />
      <div className="side">
        <Causes view={view} series={selected} all={series} />
        <Events view={view} calendar={calendar} onCursor={setCursor} />
      </div>
    </main>
  );
}
