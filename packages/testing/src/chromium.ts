// Finds and starts Chromium. Free of the test runner, so that benchmarks can use it too.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const NO_CHROMIUM = `No Chromium found: put one of ${NAMES.join(", ")} on PATH, or set CHROMIUM_PATH.`;

export function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  if (CHROMIUM_PATH) return CHROMIUM_PATH;
  const folders = PATH.split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export async function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  // Playwright itself turns off the first run, sync, updates and background networking.
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
