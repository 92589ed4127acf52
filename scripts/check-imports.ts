// Checks that imports run one way, and that each library's main entry would run in a browser.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { build } from "esbuild";
import ts from "typescript";
import { circlesIn, objection } from "./import-rules.ts";
import { type Package, ROOT, readPackages } from "./packages.ts";

const packages = readPackages();

/** What each of a package's source files imports, be it types or code, at once or later. */
function importsOf({ folder }: Package): [path: string, specifiers: string[]][] {
  return readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name) && !/\.test\.|fixtures|generated/.test(name))
    .map((name) => {
      const path = join(folder, "src", name);
      const { importedFiles } = ts.preProcessFile(readFileSync(path, "utf8"));
      return [path, importedFiles.map(({ fileName }) => fileName)];
    });
}

function wrongImports(owner: Package): string[] {
  const problems: string[] = [];
  const ownImports = new Map<string, string[]>();
  for (const [path, specifiers] of importsOf(owner)) {
    const target = (specifier: string): string => resolve(dirname(path), specifier);
    for (const specifier of specifiers) {
      const escapes = isRelative(specifier) && !target(specifier).startsWith(owner.folder + sep);
      const reason = escapes ? "it leaves its package" : objection(owner, specifier, packages);
      if (reason) problems.push(`${relative(ROOT, path)} imports ${specifier}: ${reason}`);
    }
    ownImports.set(path, specifiers.filter(isRelative).map(target));
  }
  for (const circle of circlesIn(ownImports)) {
    const way = circle.map((path) => relative(ROOT, path)).join(" → ");
    problems.push(`Imports run in a circle: ${way}. Move what they share to a file of its own.`);
  }
  return problems;
}

function isRelative(specifier: string): boolean {
  return specifier.startsWith(".");
}

async function impurities({ name, folder }: Package): Promise<string[]> {
  const entryPoints = [join(folder, "dist/index.js")];
  return build({
    entryPoints,
    bundle: true,
    format: "esm",
    platform: "browser",
    write: false,
    logLevel: "silent",
  }).then(
    () => [],
    (error: Error) => [`@x/${name} does not bundle for a browser: ${error.message}`],
  );
}

const libraries = packages.filter(({ kind }) => kind === "library");
const problems = [
  ...packages.flatMap(wrongImports),
  ...(await Promise.all(libraries.map(impurities))).flat(),
];
console.log(problems.join("\n") || `Imports run one way in ${packages.length} packages.`);
process.exitCode = problems.length > 0 ? 1 : 0;
