// A client that can only run commands has still started our server, in which all is loaded already.
// So the command hands its payload over. Both are children of the client, and meet by its process id.
import { existsSync } from "node:fs";
import type { Delivery } from "@x/clients/hooks";
import type { EventKind } from "@x/session";
import { readSettings } from "@x/store/settings";
import { dataPath } from "../storage/folder.ts";

/** Around these the server may be starting or closing. */
const AT_THE_EDGE: EventKind[] = ["start", "prompt", "stop", "end"];
/** The shortest limit on a socket's path, which is that of macOS. */
const MAX_PATH_BYTES = 103;
/** What the server gets beyond an event's deadline. */
const SLACK_MS = 1000;

/** In a folder that only the user can enter. Windows has no such place for a pipe. */
export function relayPath(client: string): string | undefined {
  const path = dataPath("serving", `${client}-${process.ppid}`);
  const fits = process.platform !== "win32" && Buffer.byteLength(path) <= MAX_PATH_BYTES;
  return fits ? path : undefined;
}

/** The server's reply. Undefined if it gave none, and the caller must handle the event itself. */
export async function relay(
  { client, events }: Delivery,
  input: string,
): Promise<string | undefined> {
  const path = relayPath(client);
  if (!path || !existsSync(path) || events.some(({ kind }) => AT_THE_EDGE.includes(kind))) {
    return undefined;
  }
  const timeout = readSettings(process.env).get("deadline") + SLACK_MS;
  const socket = process.getBuiltinModule("node:net").connect({ path, timeout });
  let received = "";
  await new Promise((resolve) => {
    socket.setEncoding("utf8").on("data", (chunk) => (received += chunk));
    socket.on("close", resolve).on("error", () => {});
    socket.on("timeout", () => socket.destroy()).end(input);
  });
  // A whole reply ends its line.
  return received.endsWith("\n") ? received.slice(0, -1) : undefined;
}
