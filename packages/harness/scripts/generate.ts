// Turns `library/` into modules, with the search index built, so that no user's process does it.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { MODES } from "@x/harness-client";
import { writeFileAtomic } from "@x/store";
import { readOperations } from "../src/folder.ts";
import { buildIndex } from "../src/retrieval/centroids.ts";

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

function writeModule(name: string, code: string): void {
  const path = pathOf(`../src/generated/${name}.js`);
  if (!existsSync(path) || readFileSync(path, "utf8") !== code) writeFileAtomic(path, code, 0o644);
}

const library = readOperations(pathOf("../library"));
const loaders = MODES.map((mode) => {
  const operations = library.filter((operation) => operation.mode === mode);
  writeModule(`${mode}-operations`, `export default ${JSON.stringify(operations)};\n`);
  writeModule(`${mode}-index`, `export default ${JSON.stringify(buildIndex(operations))};\n`);
  return `  "${mode}": {
    operations: () => import("./${mode}-operations.js"),
    index: () => import("./${mode}-index.js"),
  },\n`;
});
writeModule("bundled", `export const bundled = {\n${loaders.join("")}};\n`);
