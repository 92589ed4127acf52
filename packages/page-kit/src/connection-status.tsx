import type { ReactNode } from "react";
import type { ConnectionState } from "./connection.ts";

const LABELS: Record<ConnectionState, string> = {
  connecting: "Connecting",
  live: "Live",
  silent: "Not answering",
  reconnecting: "Reconnecting",
  refused: "Disconnected",
};

export function ConnectionPill({ state }: { state: ConnectionState }): ReactNode {
  return (
    <span className={`pill connection ${state}`} role="status">
      {LABELS[state]}
    </span>
  );
}

/** Says what to do while the server is away. `command` is the one that starts it. */
export function ConnectionNotice(props: { state: ConnectionState; command: string }): ReactNode {
  if (props.state === "connecting" || props.state === "live") return null;
  return (
    <p className="notice" role="alert">
      {props.state === "refused" ? (
        <>
          The server was started again, with a new token. Open the address that{" "}
          <code>{props.command}</code> printed.
        </>
      ) : (
        <>
          The server is not answering, so this page may be out of date. If it has stopped, run{" "}
          <code>{props.command}</code> and open the address that it prints.
        </>
      )}
    </p>
  );
}
