import type { Package } from "./packages.ts";

const FACULTIES: Record<string, string[]> = {
  reflex: ["flylsh", "calyx-mcp"],
  map: ["mindmap", "synapse-mcp", "synapse-viewer"],
  state: ["homeostasis", "synapsen-mcp", "synapsen-dashboard"],
  method: ["harness-client", "harness", "harness-mcp"],
};

function facultyOf({ name }: Package): string | undefined {
  return Object.keys(FACULTIES).find((faculty) => FACULTIES[faculty]!.includes(name));
}

/** Why `from`'s source may not import `specifier`; undefined if it may. */
export function objection(
  from: Package,
  specifier: string,
  packages: Package[],
): string | undefined {
  if (specifier.startsWith("@modelcontextprotocol/") && from.name !== "server-kit") {
    return "only server-kit imports the MCP SDK";
  }
  const to = packages.find(({ name }) => `${specifier}/`.startsWith(`@x/${name}/`));
  if (!to || to === from) return undefined;
  if (to.kind === "app" || to.kind === "page") return "nothing imports an app's source";
  if (to.name === "testing") return "only tests import the test helpers";
  if (to.kind === "plumbing") return undefined;
  if (from.kind === "plumbing") return "private packages do not import libraries";
  if (from.name === "hindbrain" || facultyOf(from) === facultyOf(to)) return undefined;
  return "only hindbrain joins the faculties";
}
