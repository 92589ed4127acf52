// Runs before every test file.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll } from "vitest";
import { useHome } from "./home.ts";

const home = realpathSync(mkdtempSync(join(tmpdir(), "hindbrain-home-")));
useHome(home);
afterAll(() => rmSync(home, { recursive: true, force: true }));

fc.configureGlobal({ seed: 2048 });
