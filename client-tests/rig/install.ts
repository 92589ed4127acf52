// The clients take over a gigabyte, so they are kept outside the workspace, and installed once.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { DRIVERS } from "../drivers/index.ts";
import type { Driver } from "./driver.ts";

/** Not the temporary folder: Codex will not set itself up in a home that is there. */
export const CACHE: string =
  process.env.HINDBRAIN_CLIENTS_DIR || join(homedir(), ".cache/hindbrain-clients");

const prefixOf = ({ id, version }: Driver): string => join(CACHE, `${id}-${version}`);

export function packageFolder(driver: Driver): string {
  return join(prefixOf(driver), "node_modules", driver.package);
}

export function setup(): void {
  if (process.platform !== "linux") {
    throw new Error("These tests need Linux, to give each client a network of its own.");
  }
  mkdirSync(CACHE, { recursive: true });
  for (const driver of DRIVERS.filter((driver) => !existsSync(packageFolder(driver)))) {
    console.error(`Installing ${driver.label} ${driver.version} in ${CACHE}`);
    // Moved into place when whole, so that an install that is cut short is never taken for one.
    const prefix = mkdtempSync(join(CACHE, "installing-"));
    // An install script could start the client, with the real home and network.
    const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--engine-strict=false"];
    execFileSync(
      "npm",
      [
        "install",
        "--prefix",
        prefix,
        ...flags,
        "--fetch-retries=5",
        `${driver.package}@${driver.version}`,
      ],
      { cwd: prefix, stdio: "pipe" },
    );
    renameSync(prefix, prefixOf(driver));
  }
}
