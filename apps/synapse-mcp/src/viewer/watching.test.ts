import { scratchFolder } from "@x/testing";
import { useBrowser } from "@x/testing/browser";
import { expect, test } from "vitest";
import { playRateLimiter } from "./fixtures/rate-limiter.ts";
import {
  button,
  camera,
  card,
  eventually,
  panel,
  runViewer,
  startSession,
} from "./fixtures/session.ts";

const open = useBrowser();

test("a task shows its real diff, its symbols, and where git disagrees with the agent", async () => {
  const { agent, url } = await startSession();
  const { mindmapId, ids, write } = await playRateLimiter(agent, scratchFolder());
  const page = await open(`${url}#${mindmapId}/${ids["Reply 429 with Retry-After"]}`);
  const file = (name) => panel(page).locator(".file", { hasText: name });

  await file("server.ts").locator(".added .hljs-title", { hasText: "tooMany" }).first().waitFor();
  expect(await file("server.ts").locator(".symbols code").allTextContents()).toEqual([
    "createServer",
    "tooMany",
  ]);
  expect(await file("config.ts").locator("summary").textContent()).toContain("unlogged");
  expect(await file("errors.md").locator("summary").textContent()).toContain("never happened");
  expect(await card(page, "Reply 429").textContent()).toContain("1 unlogged1 never happened");

  // The same line counts as before, so only the diff's text is new.
  write("src/config.ts", "export const defaults = {\n  port: 8080,\n  timeoutMs: 777,\n};\n");
  await button(page, "Sync Git").click();
  await file("config.ts").locator(".added", { hasText: "777" }).waitFor();

  await button(page, "Changes").click();
  await button(page, "1 fix").click();
  const highlighted = () => page.locator("[data-match=true] .card-label").allTextContents();
  await eventually(highlighted).toEqual(["Token bucket per API key"]);
  await file("auth.ts").locator("summary").click();
  await eventually(highlighted).toEqual(["Trace the request path", "Token bucket per API key"]);
  await file("auth.ts").locator(".removed").waitFor();
  expect(await file("config.ts").isVisible()).toBe(false);
  await page.getByLabel("Filter by path").fill("CONFIG");
  await file("config.ts").waitFor();
  expect(await panel(page).locator(".file").count()).toBe(1);

  await card(page, "Document the limits").hover();
  await eventually(() => page.locator(".traced text").allTextContents()).toEqual(["needs"]);
  await button(page, "HLD").click();
  await eventually(() => card(page, "Reply 429").count()).toBe(0);
  await card(page, "Authentication").hover();
  await eventually(() => page.locator(".traced text").allTextContents()).toEqual(["API key"]);

  for (const width of [1440, 390]) {
    await page.setViewportSize({ width, height: 900 });
    await button(page, "Split").click();
    await card(page, "Reply 429").waitFor();
    const overflowing = await page
      .locator("body, .header, .toolbar, .card, .card-label, .segments > button")
      .evaluateAll((all) =>
        all
          .filter((box) => !box.querySelector(":scope > .fold"))
          .filter(
            (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1,
          )
          .map((box) => box.textContent),
      );
    expect(overflowing).toEqual([]);
  }
});

test("updates come as deltas, and only a newly started task moves the camera", async () => {
  const { plan, url } = await startSession();
  const page = await open(url);
  await page.getByText("No maps yet").waitFor();
  const steps = Array.from({ length: 200 }, (_, n) => ({
    label: `Step ${n}.`,
    children: [{ label: `Part ${n}.` }],
  }));
  const { id, ids, call } = await plan("A long plan", steps);
  await card(page, "Step 0.").waitFor();
  expect(await page.getByRole("treeitem").count()).toBeLessThan(100);

  await page.mouse.move(900, 500);
  const opening = await camera(page);
  await page.mouse.wheel(0, 40);
  await eventually(() => camera(page)).not.toBe(opening);
  const panned = await camera(page);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await call("add_node", { parentId: ids["Step 1."], label: "A finding", type: "note" });
  await call("update_plan_status", { nodeId: ids["Part 2."], status: "completed" });
  await card(page, "A finding").waitFor();
  await card(page, "Completed Step 2.").waitFor();
  expect(await camera(page)).toBe(panned);
  expect(asked).toEqual([]);

  await call("update_plan_status", { nodeId: ids["Part 60."], status: "in_progress" });
  await eventually(async () => (await card(page, "Part 60.").boundingBox()).y).toBeLessThan(900);
  expect(await camera(page)).not.toBe(panned);

  await button(page, "Fit").click();
  await button(page, "Focus").click();
  await card(page, "Part 60.").waitFor();
  await call("delete_mindmap", { mindmapId: id });
  await page.getByText("It has been deleted.").waitFor();
});

test("a hidden tab lets go of the server, and catches up when it is seen again", async () => {
  const { plan, url } = await startSession();
  const { call } = await plan("Goal", [{ label: "First" }]);
  const page = await open(url);
  await card(page, "First").waitFor();
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await setHidden(true);
  // Another page keeps the feed going, so that the event is really missed.
  const other = await open(url);
  await card(other, "First").waitFor();
  await call("add_node", { parentId: "root", label: "Missed" });
  await card(other, "Missed").waitFor();
  expect(await card(page, "Missed").count()).toBe(0);
  await setHidden(false);
  await card(page, "Missed").waitFor();
});

test("a page that has lost its server says what to do, and keeps what was typed", async () => {
  const { plan, url, stop, env } = await startSession();
  await plan("Goal", [{ label: "First" }]);
  const page = await open(url);
  await page.getByRole("textbox", { name: "Comment" }).fill("Half a thought");
  await stop();
  await page.getByText("Reconnecting").waitFor();
  expect(await page.getByRole("alert").textContent()).toContain("run synapse-mcp viewer");
  await button(page, "Send").click();
  await page.getByText("The server cannot be reached.").waitFor();

  await runViewer(env, ["--port", new URL(url).port]);
  await page.getByText("started again, with a new token").waitFor();
  expect(await page.getByRole("textbox", { name: "Comment" }).inputValue()).toBe("Half a thought");
});

test("on a phone the sessions are a drawer, and the panel is stacked", async () => {
  const { plan, url } = await startSession();
  await plan("Older", [{ label: "Step", children: [{ label: "Part" }] }]);
  await plan("Newer", []);
  const page = await open(url, { viewport: { width: 390, height: 800 }, hasTouch: true });
  await page.getByText("No plan yet").waitFor();
  await button(page, "Sessions").tap();
  await page.getByRole("link", { name: "Older" }).tap();
  await card(page, "Part").tap();
  expect(await page.getByRole("navigation", { name: "Sessions" }).count()).toBe(0);
  const [part, details] = [await card(page, "Part").boundingBox(), await panel(page).boundingBox()];
  expect(part.x + part.width).toBeLessThan(390);
  expect(details).toMatchObject({ x: 0, width: 390 });
  expect(details.y).toBeGreaterThan(part.y + part.height);
});
