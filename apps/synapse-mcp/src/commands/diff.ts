import { diffSize, type FileDiff, type Mindmap, nodeOf } from "@x/mindmap";
import { colors, print, typedName } from "@x/server-kit/cli";
import { InputError } from "@x/store/errors";
import { safeLine, terminalSafe } from "@x/text";
import { withMap } from "../open-store.ts";

const LINE_COLORS: Record<string, (text: string) => string> = {
  "+": colors.green,
  "-": colors.red,
  "@": colors.cyan,
};

export function diff(
  id: string | undefined,
  flags: { node?: string; json?: boolean },
): Promise<void> {
  return withMap(id, async (store, id) => {
    const map = await store.get(id, { activityLimit: 0 });
    if (flags.node !== undefined && !nodeOf(map, flags.node)) {
      throw new InputError(
        "unknown_node",
        `No node "${flags.node}". "${typedName("synapse-mcp")} show" gives the ids.`,
      );
    }
    const diffs = await store.diffs(id, { nodeId: flags.node });
    print(flags, diffs, () => diffsText(map, diffs) || "No changes have been recorded from git.");
  });
}

function diffsText(map: Mindmap, diffs: FileDiff[]): string {
  const lines = diffs.flatMap((diff, index) => {
    const { nodeId, action, path, previousPath, patch, truncated } = diff;
    const label = nodeOf(map, nodeId)?.label ?? "(removed)";
    const name = previousPath ? `${previousPath} → ${path}` : path;
    const heading = (text: string): string => colors.bold(safeLine(text));
    const patchLines = patch ? terminalSafe(patch).split("\n") : [];
    return [
      ...(diffs[index - 1]?.nodeId === nodeId ? [] : [heading(`# ${label} [${nodeId}]`), ""]),
      heading(`${action} ${name} (${diffSize(diff)})`),
      ...patchLines.map((line) => LINE_COLORS[line.charAt(0)]?.(line) ?? line),
      ...(truncated ? [colors.dim("(cut short)")] : []),
      "",
    ];
  });
  return lines.join("\n");
}
