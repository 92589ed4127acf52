// Writes the pages of docs/ that come from declarations. With --check, only compares.
// The apps must have been built.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { useHome } from "@x/testing/home";
import { ROOT } from "./packages.ts";
import { clientFilesPage } from "./reference/client-files.ts";
import { commandsPage } from "./reference/commands.ts";
import { settingsPage } from "./reference/settings.ts";
import { toolsPage } from "./reference/tools.ts";

const home = mkdtempSync(join(tmpdir(), "hindbrain-docs-"));
useHome(home);
const pages = {
  "docs/tools.md": await toolsPage(),
  "docs/commands.md": commandsPage(),
  "docs/settings.md": settingsPage(),
  "docs/client-files.md": clientFilesPage(),
};
rmSync(home, { recursive: true });

for (const [name, page] of Object.entries(pages)) {
  const path = join(ROOT, name);
  if (!process.argv.includes("--check")) {
    writeFileSync(path, page);
  } else if (readFileSync(path, "utf8") !== page) {
    console.error(`${name} is out of date. Run: pnpm docs:tools`);
    process.exitCode = 1;
  }
}
