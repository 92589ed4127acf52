import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runCli, scratchFolder, scratchRepo } from "@x/testing";
import { useBrowser } from "@x/testing/browser";
import { expect, test } from "vitest";
import { button, CLI, card, panel, startSession } from "./fixtures/session.ts";

const open = useBrowser();
const MARKUP = `</title></script><!--<script><img src=x onerror="alert(1)"> $& &amp; "é"`;

test("the HTML export works offline, and text stays text in it and on the live page", async () => {
  const { plan, url, env, stop } = await startSession();
  const repo = scratchRepo({ "a.html": "before\n" });
  const steps = [{ label: MARKUP, notes: MARKUP, status: "in_progress" }];
  const { id, ids, call } = await plan(MARKUP, steps, { workspacePath: repo.root });
  repo.write({ "a.html": `${MARKUP}\n` });
  await call("sync_git_status");
  const check = async (page) => {
    expect(await panel(page).getByRole("heading", { level: 2 }).textContent()).toBe(MARKUP);
    expect(await page.locator(".added code").textContent()).toBe(MARKUP);
    expect(await page.locator(".card-label").allTextContents()).toEqual([MARKUP, MARKUP]);
    expect(await page.title()).toContain(MARKUP);
    expect(await page.locator("img").count()).toBe(0);
  };
  await check(await open(`${url}#${id}/${ids[MARKUP]}`));

  const output = join(scratchFolder(), "map.html");
  expect((await runCli(CLI, ["export", id, "--output", output], { env })).code).toBe(0);
  await stop();
  const page = await open(`${pathToFileURL(output)}#${id}/${ids[MARKUP]}`, { offline: true });
  await check(page);
  await page.getByText("View only").waitFor();
  expect(await page.getByRole("textbox", { name: "Comment" }).count()).toBe(0);

  const html = readFileSync(output, "utf8");
  expect(html).not.toContain(repo.root);
  expect((await runCli(CLI, ["export", id, "--format", "html"], { env })).stdout).toBe(html);
});

test("a JSON file opens for viewing, however it was saved, or says why it cannot", async () => {
  const { plan, url, env } = await startSession();
  const saved = await plan("From a file", [{ label: "Kept step" }]);
  const { stdout } = await runCli(CLI, ["export", saved.id], { env });
  await saved.call("delete_mindmap");
  await plan("Live", [{ label: "Live step" }]);
  const page = await open(url);
  await card(page, "Live step").waitFor();
  const pick = (text) =>
    page.locator("input[type=file]").setInputFiles({
      name: "my map.json",
      mimeType: "application/json",
      buffer: Buffer.from(text),
    });

  await pick('{"id": "mm_1"}');
  await page.getByText("my map.json cannot be opened as a mindmap.").waitFor();
  await pick(`\ufeff${stdout.replaceAll("\n", "\r\n")}`);
  await card(page, "Kept step").click();
  await page.getByText("View only").waitFor();
  expect(await button(page, "Reword").count()).toBe(0);
  await page.goBack();
  await card(page, "Live step").waitFor();
});
