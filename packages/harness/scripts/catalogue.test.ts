import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { readOperations } from "../src/folder.ts";
import { renderCatalogue } from "./catalogue.ts";

// `pnpm catalogue` runs this test with `--update`, which writes the page.
test("docs/operations.md is current; if not, run `pnpm catalogue`", async () => {
  const operations = readOperations(fileURLToPath(new URL("../library", import.meta.url)));
  await expect(renderCatalogue(operations)).toMatchFileSnapshot("../../../docs/operations.md");
});
