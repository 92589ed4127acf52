import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeEach, expect, onTestFinished } from "vitest";
import { findChromium, launchChromium, NO_CHROMIUM } from "./chromium.ts";

export type { Locator, Page } from "playwright-core";

/** Opens a page until the test ends. */
export type OpenPage = (url: string, options?: BrowserContextOptions) => Promise<Page>;

/**
 * Gives the tests of this file, or of this `describe`, one Chromium. With none installed they are
 * skipped and say so, but under CI they fail. A test also fails if its page throws, breaks its
 * content security policy, or asks any other origin for anything.
 */
export function useBrowser(): OpenPage {
  let browser: Promise<Browser> | undefined;
  const skips = !findChromium() && !process.env.CI;
  if (skips) process.stderr.write(`Skipping the browser tests. ${NO_CHROMIUM}\n`);
  beforeEach(({ skip }) => skip(skips, NO_CHROMIUM));
  afterAll(() => browser?.then((started) => started.close()));

  return async (url, options) => {
    browser ??= launchChromium();
    const context = await (await browser).newContext({
      viewport: { width: 1440, height: 900 },
      reducedMotion: "reduce",
      ...options,
    });
    const problems: string[] = [];
    onTestFinished(async () => {
      await context.close();
      expect(problems).toEqual([]);
    });
    const page = await context.newPage();
    page.on("pageerror", (error) => problems.push(error.stack ?? error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) problems.push(message.text());
    });
    page.on("request", (request) => {
      const isOwn = new URL(request.url()).origin === new URL(url).origin;
      if (!isOwn) problems.push(`The page asked for ${request.url()}`);
    });
    await page.goto(url);
    return page;
  };
}
