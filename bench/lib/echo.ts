import { fileURLToPath } from "node:url";
import { startServer } from "@x/server-kit/client";
import { time } from "./measure.ts";

/** The floor of any tool call: a round trip over stdio to a tool that does nothing. */
export async function echoFloorMs(): Promise<number> {
  const script = fileURLToPath(new URL("echo-server.ts", import.meta.url));
  const server = await startServer("--import", { args: [import.meta.resolve("tsx"), script] });
  const { medianMs } = await time(3000, () => server.text("echo", { text: "hello" }));
  await server.close();
  return medianMs;
}
