import { spawn } from "node:child_process";
import { note, print } from "../cli/output.ts";
import { untilStopped } from "../cli/signals.ts";
import type { WebServer } from "./web-server.ts";

/** Prints a page's address, opens it if asked, and serves until the user stops us. */
export async function showPage(
  server: WebServer,
  flags: { open?: boolean; json?: boolean },
): Promise<void> {
  const stopped = untilStopped();
  print(flags, { url: server.url }, () => server.url);
  note("Press Ctrl+C to stop.");
  if (flags.open) openInBrowser(server.url);
  await stopped;
  await server.close();
}

function openInBrowser(url: string): void {
  const openers: Record<string, string[]> = {
    darwin: ["open"],
    win32: ["rundll32", "url.dll,FileProtocolHandler"],
  };
  const [program, ...args] = openers[process.platform] ?? ["xdg-open"];
  spawn(program!, [...args, url], { stdio: "ignore", detached: true })
    .on("error", () => note("No browser could be started; open the address yourself."))
    .unref();
}
