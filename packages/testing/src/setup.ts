// Runs before every test file: a scratch home, none of the user's settings, and a fixed seed.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll } from "vitest";

const USER_SETTINGS =
  /^(CALYX|SYNAPSE|HINDBRAIN|EJENTUM|HARNESS|CLAUDE|CODEX|GEMINI|CLINE|CURSOR|XDG|GIT)_|^(LOCAL)?APPDATA$|^(FORCE_COLOR|NODE_EXTRA_CA_CERTS)$/;

for (const name of Object.keys(process.env)) {
  if (USER_SETTINGS.test(name)) delete process.env[name];
}

const home = realpathSync(mkdtempSync(join(tmpdir(), "hindbrain-home-")));
Object.assign(process.env, { HOME: home, USERPROFILE: home, NO_COLOR: "1" });
afterAll(() => rmSync(home, { recursive: true, force: true }));

fc.configureGlobal({ seed: 2048 });
