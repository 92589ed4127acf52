// Checks that imports run one way, and that each library's main entry would run in a browser.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { build } from "esbuild";
import ts from "typescript";
import { objection } from "./import-rules.ts";
import { type Package, ROOT, readPackages } from "./packages.ts";

const packages = readPackages();

function wrongImports(owner: Package): string[] {
  const sources = readdirSync(join(owner.folder, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name) && !/\.test\.|fixtures|generated/.test(name))
    .map((name) => join(owner.folder, "src", name));
  return sources.flatMap((path) =>
    ts.preProcessFile(readFileSync(path, "utf8")).importedFiles.flatMap(({ fileName }) => {
      const escapes =
        fileName.startsWith(".") &&
        !resolve(dirname(path), fileName).startsWith(owner.folder + sep);
      const reason = escapes ? "it leaves its package" : objection(owner, fileName, packages);
      return reason ? [`${relative(ROOT, path)} imports ${fileName}: ${reason}`] : [];
    }),
  );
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
