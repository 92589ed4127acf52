import type { ReactNode } from "react";
import { choose } from "./address.ts";
import type { View } from "./server.ts";

/** Stands in for the charts until the state has had a write. */
export function Welcome({ view }: { view: View }): ReactNode {
  const [firstLevel] = Object.keys(view.snapshot.hormones);
  return (
    <main className="welcome empty">
      <h2>Nothing has happened yet</h2>
      <p>
        This page shows your agent's inner state, and how {view.takesRuns ? "test runs" : "events"}{" "}
        move it. To try it, run:
      </p>
      <code>{view.commands.report}</code>
      <button
        type="button"
        className="button"
        onClick={() => choose("show", `level:${firstLevel}`)}
      >
        Show the profile at rest
      </button>
    </main>
  );
}
