// Nothing that a person does on the page is lost, doubled, or sent to the wrong agent.
import { useBrowser } from "@x/testing/browser";
import { expect, test } from "vitest";
import { button, card, eventually, panel, runViewer, startSession } from "./fixtures/session.ts";

const open = useBrowser();
const PLAN = [
  { label: "Parent", status: "in_progress", children: [{ label: "Child", status: "in_progress" }] },
  { label: "Other" },
];

async function start(options) {
  const session = await startSession();
  const older = await session.plan("Older map", []);
  const map = await session.plan("Goal", PLAN);
  const page = await open(session.url, options);
  const stored = async () => JSON.parse(await map.call("get_mindmap"));
  return {
    ...session,
    ...map,
    older,
    page,
    stored,
    comment: page.getByRole("textbox", { name: "Comment" }),
  };
}

/** Holds the page's edits back until the returned function is called. */
async function holdEdits(page) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/edit", (route) => released.then(() => route.continue()));
  return release;
}

test("a second click on Remove removes nothing more, and Undo leads back from another map", async () => {
  const { page, id, ids, stored } = await start();
  await card(page, "Child").click();
  const { x, y } = await button(page, "Remove").boundingBox();
  await page.mouse.click(x + 9, y + 9);
  await page.getByText("This node was removed").waitFor();
  await page.mouse.click(x + 9, y + 9);
  await page.getByRole("link", { name: "Older map" }).click();
  await page.getByText("No plan yet").waitFor();
  expect(Object.keys((await stored()).nodes)).toEqual(["root", ids.Parent, ids.Other]);
  await button(page, "Undo").click();
  await card(page, "Child").waitFor();
  expect(page.url()).toContain(`#${id}/${ids.Child}`);
});

test("a status is set once, and the one that a task has is no change", async () => {
  const { page, call } = await start();
  await card(page, "Parent").click();
  await button(panel(page), "In progress").click();
  await card(page, "Other").click();
  await button(panel(page), "Blocked").dblclick();
  await card(page, "Blocked Other").waitFor();
  const brief = await call("resume_mindmap");
  expect(brief).toMatch(/Active: \S+ "Child"/);
  expect(brief.match(/marked/g)).toHaveLength(1);
});

test("a draft stays with its own map, through other tabs, the past and a reload", async () => {
  const { page, comment, stored, ids, call } = await start();
  await call("add_node", { parentId: "root", label: "Later" });
  await comment.fill("For the new agent");
  await page.getByRole("link", { name: "Older map" }).click();
  await page.getByText("No plan yet").waitFor();
  expect(await comment.inputValue()).toBe("");
  await page.goBack();
  await card(page, "Other").waitFor();
  expect(await comment.inputValue()).toBe("For the new agent");

  await card(page, "Other").click();
  await button(page, "Reword").click();
  await page.keyboard.type(" words");
  await button(page, "Activity").click();
  await button(page, "Inspector").click();
  await button(page, "History").click();
  await page.getByRole("slider").press("Home");
  await page.getByText("Earlier state").waitFor();
  expect(await button(page, "Save").count()).toBe(0);
  await page.reload();
  await button(page, "Save").click();
  await card(page, "Other words").waitFor();
  expect((await stored()).nodes[ids.Other].label).toBe("Other words");
});

test("what is typed during a send stays, and an error goes once its retry works", async () => {
  const { page, comment, call } = await start();
  await page.route("**/edit", (route) => route.abort(), { times: 1 });
  await comment.fill(`First:\n  password = "${"hunter2".repeat(2)}"`);
  await button(page, "Send").click();
  await page.getByText("cannot be reached").waitFor();

  const release = await holdEdits(page);
  await comment.press("Control+Enter");
  await page.keyboard.type(" Second");
  release();
  await page.getByText("What looked like a secret was taken out.").waitFor();
  await eventually(() => comment.inputValue()).toBe("Second");
  expect(await page.getByText("cannot be reached").count()).toBe(0);
  expect(await call("get_plan_summary")).toMatch(/"First: {2}\npassword = "REDACTED"/);
});

test("typing goes on when the agent removes the node, and the comment can still be sent", async () => {
  const { page, comment, call, ids, stored, url, id } = await start();
  await card(page, "Other").click();
  await comment.fill("Keep it");
  await call("remove_node", { nodeId: ids.Other });
  await page.getByText("This node was removed").waitFor();
  await page.keyboard.type(" [a/b]?");
  expect(await comment.inputValue()).toBe("Keep it [a/b]?");
  await comment.press("Control+Enter");
  await card(page, "1 comment").waitFor();
  expect((await stored()).nodes.root.comments).toMatchObject([{ text: "Keep it [a/b]?" }]);

  await page.goto(`${url}#${id}/n_never`);
  await page.getByText("This map has no node n_never.").waitFor();
});

test("a fold shows that it holds the active task, and Find works at every width", async () => {
  const { page } = await start({ viewport: { width: 1024, height: 768 } });
  await button(card(page, "Parent"), "Fold").click();
  await page.getByRole("img", { name: "Holds the active task" }).waitFor();
  await button(page, "Enlarge the panel").click();
  expect((await page.getByLabel("Find").boundingBox()).width).toBeGreaterThan(120);

  await page.getByLabel("Find").fill("r");
  await button(page, "Next match").click();
  await button(page, "Next match").click();
  await page.getByText(/^2 of \d/).waitFor();
  await page.getByRole("link", { name: "Older map" }).click();
  await page.getByText("No plan yet").waitFor();
  expect(await page.getByLabel("Find").inputValue()).toBe("r");

  await page.setViewportSize({ width: 420, height: 800 });
  await page.reload();
  await page.getByLabel("Find").fill("older");
  await page.keyboard.press("Enter");
  await panel(page).getByRole("heading", { name: "Older map" }).waitFor();
});

test("a suspended server is not called live, and a restarted one says what to do", async () => {
  const { page, child, stop, env, url } = await start();
  await page.clock.install();
  await page.reload();
  await page.getByText("Live", { exact: true }).waitFor();
  await card(page, "Other").waitFor();
  child.kill("SIGSTOP");
  await eventually(async () => {
    await page.clock.fastForward(15_000);
    return page.getByRole("status").first().textContent();
  }).toBe("Not answering");
  child.kill("SIGCONT");
  await page.getByText("Live", { exact: true }).waitFor();

  await stop();
  await runViewer(env, ["--port", new URL(url).port]);
  await page.reload();
  await page.getByText("Open the whole address that synapse-mcp viewer printed.").waitFor();
});
