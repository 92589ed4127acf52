import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("..", import.meta.url));

export const SERVERS = ["calyx-mcp", "synapse-mcp", "synapsen-mcp", "harness-mcp"] as const;

export interface Package {
  /** Without the scope. */
  name: string;
  folder: string;
  kind: "app" | "page" | "library" | "plumbing";
  /** The other packages of ours that it names, without the scope. */
  uses: string[];
}

export function readPackages(): Package[] {
  return ["apps", "packages"].flatMap((group) =>
    readdirSync(join(ROOT, group)).map((name): Package => {
      const folder = join(ROOT, group, name);
      const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      const [published, unpublished] =
        group === "apps" ? (["app", "page"] as const) : (["library", "plumbing"] as const);
      const uses = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies })
        .filter((dependency) => dependency.startsWith("@x/"))
        .map((dependency) => dependency.slice("@x/".length));
      return { name, folder, kind: manifest.private ? unpublished : published, uses };
    }),
  );
}

export function isPublished({ kind }: Package): boolean {
  return kind === "app" || kind === "library";
}

export function builtCli(app: string): string {
  return join(ROOT, "apps", app, "dist/cli.js");
}
