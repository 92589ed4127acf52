import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchRepo } from "@x/testing";
import { useBrowser } from "@x/testing/browser";
import { expect, test } from "vitest";
import { button, card, eventually, panel, startSession } from "./fixtures/session.ts";

const open = useBrowser();
const PLAN = [
  { label: "Design", status: "completed", children: [{ label: "Sketch", status: "completed" }] },
  { label: "Build", status: "in_progress", notes: "From the sketch" },
  { label: "Ship" },
];

test("a person's edits change the map, and reach the agent once", async () => {
  const { plan, url } = await startSession();
  const { ids, call } = await plan("Goal", PLAN);
  const page = await open(url);
  await card(page, "Ship").click();

  await button(page, "Reword").click();
  await page.getByLabel("Label").fill("Release");
  // What the agent writes meanwhile is not undone.
  await call("update_node", { nodeId: ids.Ship, notes: "On a Tuesday" });
  await page.getByLabel("Label").press("Enter");
  await panel(page).getByRole("heading", { name: "Release" }).waitFor();
  await page.getByLabel("New child").fill("Write the notes");
  await page.getByLabel("New child").press("Enter");
  await card(page, "Write the notes").waitFor();
  await button(page, "Move up").click();
  await button(panel(page), "Blocked").click();
  await card(page, "Blocked Release").waitFor();
  await page.getByRole("textbox", { name: "Comment" }).fill("Wait for legal");
  await page.keyboard.press("Control+Enter");
  await card(page, "1 comment").waitFor();

  const reply = await call("add_node", { parentId: ids.Build, label: "Wire it up" });
  for (const told of ["Release", "Write the notes", "ahead of", "blocked", "Wait for legal"]) {
    expect(reply).toContain(told);
  }
  expect(await call("add_node", { parentId: ids.Build, label: "More" })).not.toContain("legal");
  const { nodes } = JSON.parse(await call("get_mindmap"));
  expect(nodes.root.children).toEqual([ids.Design, ids.Ship, ids.Build]);
  expect(nodes[ids.Ship]).toMatchObject({ label: "Release", notes: "On a Tuesday" });

  await page.getByLabel("New child").fill("x".repeat(1001));
  await button(page, "Add").click();
  await page.locator(".toast", { hasText: /1,?000/ }).waitFor();
  expect(await page.getByLabel("New child").inputValue()).toHaveLength(1001);
});

test("history shows any earlier state, and a removed branch comes back", async () => {
  const { plan, url } = await startSession();
  const { ids, call } = await plan("Goal", PLAN);
  await call("remove_node", { nodeId: ids.Design });
  const page = await open(url);
  await button(page, "History").click();
  await page.getByRole("slider").press("Home");
  await card(page, "Sketch").click();
  await page.getByText("Earlier state").waitFor();
  expect(await button(page, "Reword").count()).toBe(0);

  await call("add_node", { parentId: "root", label: "Later" });
  await page.getByText("1 of 3").waitFor();
  expect(await card(page, "Later").count()).toBe(0);
  await page.getByRole("slider").press("ArrowRight");
  await card(page, "Sketch").waitFor({ state: "detached" });
  await button(page, "Back to now").click();
  await card(page, "Later").waitFor();

  await button(page, "Activity").click();
  await button(page, "Restore").click();
  await card(page, "Sketch").waitFor();
  await button(page, "Remove").click();
  await card(page, "Sketch").waitFor({ state: "detached" });
  await button(page, "Undo").click();
  await card(page, "Sketch").waitFor();
  await button(page, "Activity").click();
  await panel(page).getByRole("button", { name: "Later" }).click();
  expect(await card(page, "Later").getAttribute("aria-selected")).toBe("true");
});

test("the keyboard alone walks, folds, reorders and finds", async () => {
  const { plan, url } = await startSession();
  await plan("Another", []);
  const { id, ids, call } = await plan("Goal", PLAN);
  const changes = [{ kind: "rename", symbol: "draw", previousSymbol: "sketchIt" }];
  await call("log_file_touch", { nodeId: ids.Build, path: "a.ts", action: "modify", changes });
  const page = await open(url);
  const focused = () => page.locator(":focus .card-label").allTextContents();
  const press = async (key, label) => {
    await page.keyboard.press(key);
    await eventually(focused).toEqual([label]);
  };
  await card(page, "Build").waitFor();
  await button(page, "Legend and keys").focus();
  await press("Tab", "Goal");
  await press("ArrowRight", "Design");
  await press("ArrowRight", "Sketch");
  await press("ArrowDown", "Build");
  await press("Shift+ArrowDown", "Build");
  await eventually(async () => JSON.parse(await call("get_mindmap")).nodes.root.children[2]).toBe(
    ids.Build,
  );
  await page
    .getByRole("region", { name: "Children" })
    .locator(".row:nth-of-type(3)", { hasText: "Build" })
    .waitFor();
  await press("ArrowUp", "Ship");
  await press("ArrowUp", "Design");
  await press("Enter", "Design");
  expect(page.url()).toContain(`#${id}/${ids.Design}`);
  await page.keyboard.press("-");
  await button(card(page, "Design"), "+1").waitFor();

  await page.reload();
  await button(card(page, "Design"), "+1").waitFor();
  await page.keyboard.press("/");
  await page.keyboard.type("SKETCH");
  await page.getByText("2 found").waitFor();
  await page.keyboard.press("Enter");
  await page.getByText("1 of 2").waitFor();
  await card(page, "Sketch").waitFor();
  await page.keyboard.press("Shift+Enter");
  await page.getByText("2 of 2").waitFor();
  await page.getByLabel("Find").fill("sketchit");
  await page.getByText("1 of 1").waitFor();
  await press("Escape", "Build");

  await page.keyboard.press("]");
  await panel(page).waitFor({ state: "detached" });
  await page.keyboard.press("Alt+ArrowDown");
  await page.getByRole("heading", { name: "Another", level: 1 }).waitFor();
  await page.goBack();
  await card(page, "Build").and(page.locator("[aria-selected=true]")).waitFor();
  await button(page, "Fold done").click();
  await card(page, "Sketch").waitFor({ state: "detached" });
});

test("sessions are grouped, filtered, archived and deleted", async () => {
  const { plan, url, dataFolder } = await startSession();
  const repo = scratchRepo({ "a.txt": "a" });
  repo.git("worktree", "add", "--quiet", "spike");
  const done = [{ label: "Only", status: "completed" }];
  await plan("In the main checkout", done, { workspacePath: repo.root });
  await plan("In a worktree", PLAN, { workspacePath: join(repo.root, "spike") });
  await plan("Stuck", [{ label: "Ask", status: "blocked", notes: "Needs the Überweisung" }]);
  const page = await open(url);
  const sessions = page.getByRole("navigation", { name: "Sessions" });
  const titles = () => sessions.locator("strong").allTextContents();
  await eventually(titles).toEqual(["Stuck", "In a worktree", "In the main checkout"]);
  expect(await sessions.locator("summary .count").allTextContents()).toEqual(["1", "2"]);

  await button(sessions, "Running").click();
  await eventually(titles).toEqual(["In a worktree"]);
  await page.getByLabel("Filter sessions").fill("überweisung");
  await button(page, "Clear the filters").waitFor();
  await button(sessions, "Blocked").click();
  await eventually(titles).toEqual(["Stuck"]);
  await button(sessions, "Finished").click();
  await button(page, "Clear the filters").click();

  await button(page, "Archive 1 finished").click();
  await eventually(titles).toEqual(["Stuck", "In a worktree"]);
  await button(page, "Undo").click();
  await eventually(titles).toHaveLength(3);
  await button(page, "Archive Stuck").click();
  await sessions.getByText("Archived").click();
  await button(page, "Restore Stuck").click();
  await button(page, "Archive Stuck").waitFor();

  await button(page, "Delete In a worktree").click();
  await button(page, "Cancel").click();
  await button(page, "Delete Stuck").click();
  await button(page, "Delete for good").click();
  await eventually(titles).toEqual(["In a worktree", "In the main checkout"]);
  await page.getByRole("link", { name: "Open the newest map" }).click();
  await card(page, "Build").waitFor();

  writeFileSync(join(dataFolder, "mm_broken.json"), "{");
  await sessions.getByText("not valid JSON").waitFor();
});
