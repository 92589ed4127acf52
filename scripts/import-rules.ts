import type { Package } from "./packages.ts";

const FACULTIES: Record<string, string[]> = {
  reflex: ["flylsh", "calyx-mcp"],
  map: ["mindmap", "synapse-mcp", "synapse-viewer"],
  state: ["homeostasis", "synapsen-mcp", "synapsen-dashboard"],
  method: ["harness-client", "harness", "harness-mcp"],
};

/** The libraries that stand above the faculties. */
const JOINERS = ["session", "team"];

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
  // `hindbrain mcp` serves some of their tools.
  if (from.name === "hindbrain" && specifier === `@x/${to.name}/server`) return undefined;
  if (to.kind === "app" || to.kind === "page") return "nothing imports an app's source";
  if (to.name === "testing") return "only tests import the test helpers";
  if (to.kind === "plumbing") return undefined;
  // A client's descriptor makes the session's events, and needs their types.
  if (from.name === "clients" && specifier === "@x/session") return undefined;
  if (from.kind === "plumbing") return "private packages do not import libraries";
  if (to.name === "test-runs" || from.name === "hindbrain") return undefined;
  if (JOINERS.includes(to.name)) return `only hindbrain imports ${to.name}`;
  if (JOINERS.includes(from.name) || facultyOf(from) === facultyOf(to)) return undefined;
  return "the faculties do not import each other";
}

/** The circles in a graph of imports, each as a list that ends with the file that it starts with. */
export function circlesIn(imports: ReadonlyMap<string, string[]>): string[][] {
  const circles: string[][] = [];
  const finished = new Set<string>();
  const follow = (file: string, way: string[]): void => {
    if (way.includes(file)) circles.push([...way.slice(way.indexOf(file)), file]);
    else if (!finished.has(file)) {
      for (const next of new Set(imports.get(file))) follow(next, [...way, file]);
      finished.add(file);
    }
  };
  for (const file of imports.keys()) follow(file, []);
  return circles;
}
