import { colors, print, table } from "@x/server-kit/cli";
import { safeLine } from "@x/text";
import { withMap } from "../open-store.ts";

export async function history(id: string | undefined, flags: { json?: boolean }): Promise<void> {
  const entries = await withMap(id, (store, id) => store.entries(id));
  const lines = entries.flatMap(({ seq, activity }) => activity.map((line) => ({ seq, ...line })));
  print(flags, lines, () => {
    const heading = ["ENTRY", "TIME (UTC)", "BY", "NODE", "WHAT"].map(colors.dim);
    const rows = lines.map(({ seq, timestamp, actor = "agent", nodeId = "", message }) => [
      `${seq}`,
      timestamp.slice(0, 19).replace("T", " "),
      actor,
      nodeId,
      safeLine(message),
    ]);
    return table([heading, ...rows]);
  });
}
