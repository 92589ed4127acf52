import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { MindmapStore } from "@x/mindmap/node";
import { runCli, scratchFolder, scratchRepo } from "@x/testing";
import { useBrowser } from "@x/testing/browser";
import { expect, onTestFinished, test } from "vitest";
import { CHECKOUT_FILES, recordCheckout } from "./fixtures/checkout.ts";
import { button, CLI, card, eventually, startSession } from "./fixtures/session.ts";

const open = useBrowser();
const TALL = { viewport: { width: 1440, height: 1600 } };

async function start(options = TALL) {
  const session = await startSession();
  const store = new MindmapStore({ folder: session.dataFolder });
  onTestFinished(() => store.close());
  const recorded = await recordCheckout(store, scratchRepo(CHECKOUT_FILES).root);
  const page = await open(session.url, options);
  const task = page.getByRole("region", { name: "Shipping should be free" });
  const file = (path) => task.locator(".file", { has: page.locator(".path", { hasText: path }) });
  return { ...session, ...recorded, store, page, task, file };
}

test("a recorded session opens as a review: the state now, then each task's evidence", async () => {
  const { page, task, file, hook, finish, shipping } = await start();
  const now = page.getByRole("region", { name: "State now" });
  await eventually(() => now.getByRole("heading").allTextContents()).toEqual([
    "Failing: npm test",
    "3 files changed since npm test passed",
    "Likely tests that have not run since",
    "2 things worth a second look",
  ]);
  expect(await page.locator(".task-facts .pill").allInnerTexts()).toEqual([
    "Checked",
    "In progress",
    "Failing",
  ]);
  expect(await task.getByRole("list", { name: "Failing tests" }).count()).toBe(1);
  await task.getByRole("button", { name: "Show all 2 runs" }).click();
  expect(await task.getByRole("list", { name: "Failing tests" }).count()).toBe(2);

  await now.getByRole("button", { name: "Test weakened" }).click();
  await file("cart.test.ts")
    .locator(".added + .line-notes", { hasText: "is now skipped" })
    .waitFor();
  expect(await file("cart.test.ts").locator(".word").allTextContents()).toEqual([".", "skip"]);
  await file("shipping.ts").locator(".removed", { hasText: "No newline at the end" }).waitFor();

  await finish(shipping);
  await button(page, "Plan").click();
  await card(page, "Done, failing Shipping").waitFor();
  await button(page, "Review").click();
  const lastPass = { command: "npm test", kind: "test", outcome: "passed" };
  await hook({ op: "updateMap", checks: { lastPass, failing: [], changedFiles: [] } });
  await now.getByText("No code has changed since").waitFor();
});

test("a map with a plan and no hooks opens as a drawing, and its review has no verdict", async () => {
  const { plan, url } = await startSession();
  await plan("Goal", [{ label: "Step", status: "completed" }]);
  const page = await open(url);
  await card(page, "Completed Step").waitFor();
  await button(page, "Review").click();
  await page.getByRole("heading", { name: "Step" }).waitFor();
  expect(await page.locator(".review").innerText()).not.toMatch(/checked|failing|stale|passed/i);
});

test("a comment on lines survives the agent's edits, reaches it whole, and shows that it has", async () => {
  const { page, file, change, cartText, agent, id } = await start();
  const cart = file("src/cart.ts");
  await button(cart, "Comment on line 6").click();
  await page.keyboard.type("Two things:\n");
  await button(cart, "Comment on line 7").click({ modifiers: ["Shift"] });
  await cart.getByLabel("Comment on lines 6 to 7").waitFor();
  await change({ "src/cart.ts": `// Prices are in cents.\n${cartText}` });
  await cart.getByText("Prices are in cents").waitFor();
  await page.keyboard.type("- round last [/]");
  await page.keyboard.press("Control+Enter");

  const sent = cart.locator(".added + .line-notes").getByRole("article");
  await sent.getByText("Waiting").waitFor();
  const { fromUser } = await agent.json("get_mindmap", { mindmapId: id });
  expect(fromUser[0].split("\n").slice(1)).toEqual([
    ...cartText
      .split("\n")
      .slice(5, 7)
      .map((line) => `> ${line}`),
    '"Two things:',
    '- round last [/]"',
  ]);
  expect(fromUser[0]).toContain("src/cart.ts:6-7");
  await sent.getByText("Delivered").waitFor();

  await change({ "src/cart.ts": cartText.replace("Math.round", "Math.floor") });
  await cart.getByRole("article").locator(".quote", { hasText: "Math.round" }).waitFor();
});

test("a file that was viewed stays folded until it changes, side by side or not", async () => {
  const { page, task, file, change } = await start();
  await button(page, "Side by side").click();
  await file("src/cart.ts").locator(".side-by-side .removed + .absent").waitFor();
  await task.getByLabel("Viewed src/shipping.ts").check();
  await page.reload();
  await page.getByText("1/5 viewed").waitFor();
  expect(await file("shipping.ts").getAttribute("open")).toBeNull();
  await change({ "src/shipping.ts": "export const SHIPPING = 0;\n" });
  await page.getByText("0/5 viewed").waitFor();

  // The counts stay as they are.
  await task.getByLabel("Viewed src/shipping.ts").check();
  await eventually(() => page.evaluate(() => Object.values(localStorage).join())).toContain(
    '"text"',
  );
  await change({ "src/shipping.ts": "export const SHIPPING = 1;\n" });
  await file("shipping.ts").locator(".added", { hasText: "= 1" }).waitFor();
});

test("live, stuck and failing sessions stand out, and a search leads to the task and its file", async () => {
  const { page, plan, hook, session, file } = await start({
    viewport: { width: 1440, height: 700 },
  });
  const planned = await plan("A newer plan", [{ label: "Tidy up", status: "in_progress" }]);
  await planned.call("log_file_touch", { path: "src/shipping.ts", summary: "Sort the exports" });
  await hook({ op: "setSession", session: { ...session, stuck: true } });
  const sessions = page.getByRole("navigation", { name: "Sessions" });
  const pills = () => sessions.locator(".group").first().locator(".pill").allInnerTexts();
  await eventually(pills).toEqual(["Working", "Stuck", "Failing", "2 flags"]);
  await sessions.getByRole("link", { name: "A newer plan" }).click();
  await card(page, "Tidy up").waitFor();
  await button(sessions, "Failing").click();
  await eventually(() => sessions.locator("strong").count()).toBe(1);
  await button(sessions, "All").click();

  await page.getByLabel("Filter sessions").fill("shipping.ts");
  await sessions.getByRole("link", { name: "Sort the exports" }).waitFor();
  await page.getByLabel("Find").fill("shippingFor");
  await button(page, "All maps").click();
  await sessions.getByRole("link", { name: "shippingFor in src/shipping.ts" }).click();
  await file("shipping.ts").locator(".added").first().waitFor();
  await eventually(async () => (await file("shipping.ts").boundingBox()).y).toBeLessThan(400);
});

test("on a phone nothing of a review sticks out, and j and k step through its tasks", async () => {
  const { page, task, shipping } = await start({ viewport: { width: 390, height: 800 } });
  await task.waitFor();
  for (const key of "jjjkj") await page.keyboard.press(key);
  await task.locator(".added").first().waitFor();
  expect(page.url()).toContain(shipping);
  const overflowing = await page
    .locator("body, .header, .toolbar, .review-scroll, .fact, .run, .file, .line")
    .evaluateAll((all) =>
      all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className),
    );
  expect(overflowing).toEqual([]);
});

test("all changes add up as git's do, and a change with no lines to show says what it is", async () => {
  const { page, task, change, cartText, store, id, shipping } = await start();
  await change({
    ".env": "TOKEN=abc\n",
    "src/cart.ts": cartText.replace("Math.round(due", "Math.ceil(due"),
  });
  await task.getByText("a secret file, never read.").waitFor();
  await button(page, "All changes").click();
  const cart = page.locator(".file", { hasText: "src/cart.ts" });
  await cart.locator(".added", { hasText: "Math.ceil" }).waitFor();
  expect(await cart.locator("summary > code[class^=tone]").allTextContents()).toEqual(["+3", "−2"]);
  expect(await cart.locator(".removed").count()).toBe(2);

  await button(page.getByRole("navigation", { name: "Files" }), "cart.ts src").click();
  await cart.locator("summary:focus").waitFor();
  await button(cart, "Comment on line 1").click();
  await page.keyboard.type("Why?");
  await page.keyboard.press("Control+Enter");
  await cart.getByText("Waiting").waitFor();
  expect((await store.get(id)).nodes[shipping].comments).toMatchObject([{ at: { line: 1 } }]);
});

test("an exported session is a review too, and names its tasks by their work", async () => {
  const { id, env, page: live } = await start();
  await live.close();
  const output = join(scratchFolder(), "review.html");
  await runCli(CLI, ["export", id, "--output", output], { env });
  expect(readFileSync(output, "utf8")).not.toMatch(/use a coupon|should be free/);
  const page = await open(`${pathToFileURL(output)}`, { ...TALL, offline: true });
  await page.locator(".added", { hasText: "discounted" }).first().waitFor();
  expect(await page.locator(".task h2").allTextContents()).toEqual([
    "Changed total in cart.ts, and 1 more file",
    "Changed total in cart.ts, and 2 more files",
  ]);
  await page.getByText("Failing: npm test").waitFor();
  expect(await page.getByRole("button", { name: /^Comment on/ }).count()).toBe(0);
});

test("a link leads to a file far down a long review, which is drawn only then", async () => {
  const { page, hook, change, url, id } = await start({ viewport: { width: 1440, height: 900 } });
  let last = "";
  for (const task of ["a", "b", "c"]) {
    const step = { op: "addNode", parentId: "root", label: task, status: "in_progress" };
    last = (await hook(step)).nodeId;
    await change(
      Object.fromEntries(
        Array.from({ length: 12 }, (_, n) => [`${task} #${n}.ts`, "one();\n".repeat(n + 1)]),
      ),
    );
  }
  await page.reload();
  await page.getByText("5 tasks, 40 files").waitFor();
  const file = page.locator(".file", { hasText: "c #7.ts" });
  expect(await file.count()).toBe(0);
  await page.goto(`${url}#${id}/${last}/${encodeURIComponent("c #7.ts")}`);
  await eventually(() => file.locator(".added").count()).toBe(8);
  await eventually(() =>
    page
      .locator(".review .diff > .loading")
      .evaluateAll(
        (all) => all.filter((note) => Math.abs(note.getBoundingClientRect().top) < 600).length,
      ),
  ).toBe(0);
  const { y: top } = await page.locator(".review").boundingBox();
  await eventually(async () => Math.abs((await file.boundingBox()).y - top)).toBeLessThan(20);
});
