import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { runCli, scratchFolder, scratchRepo } from "@x/testing";
import { useBrowser } from "@x/testing/browser";
import { usePostgres } from "@x/testing/database";
import { expect, onTestFinished, test, vi } from "vitest";
import { CLI } from "./agents.ts";

const server = usePostgres();
const openPage = useBrowser();
const until = (isDone) => vi.waitUntil(isDone, { timeout: 100_000, interval: 200 });
const LESSON = JSON.stringify({
  type: "lesson",
  failing: "for (let i = 0; i <= items.length; i++) sum += items[i].price;",
  fixed: "for (let i = 0; i < items.length; i++) sum += items[i].price;",
});

/** A clone with a home of its own. */
function machine(person, variables = {}) {
  const [home, repo] = [scratchFolder(), scratchRepo({ "cart.ts": "export const total = 1;\n" })];
  repo.git("remote", "add", "origin", "git@example.com:acme/shop.git");
  repo.git("config", "user.name", person);
  const options = { cwd: repo.root, env: { HOME: home, ...variables } };
  const run = (words, input) => runCli(CLI, words.split(" "), { ...options, input });
  // What syncs in the background must be over before its folders are removed.
  onTestFinished(() => until(async () => !(await isSyncing(repo.root))));
  return {
    home,
    repo,
    run,
    learn: () => run("calyx import -", LESSON),
    knows: async () => (await run("calyx export")).stdout.includes("items[i].price"),
    hook(name, more = {}) {
      const payload = { hook_event_name: name, session_id: "s", cwd: repo.root, ...more };
      return run("hook --client claude-code", JSON.stringify(payload));
    },
    async openViewer() {
      const env = { ...process.env, ...options.env };
      const child = spawn(process.execPath, [CLI, "open", "--no-browser", "--port=0"], {
        ...options,
        env,
      });
      const closed = once(child, "close");
      onTestFinished(async () => void (child.kill() && (await closed)));
      const [url] = await once(createInterface(child.stdout), "line");
      return openPage(url);
    },
  };
}

async function isSyncing(root) {
  const finder = spawn("pgrep", ["-f", `sync-in-background .*${root.slice(-6)}$`]);
  return (await once(finder, "close"))[0] === 0;
}

test("joining says what is shared and asks first; status and leave do what they say", async () => {
  const url = await (await server()).newDatabase();
  const [lead, colleague] = [machine("lead"), machine("colleague")];
  const file = join(lead.home, ".hindbrain/teams.json");
  await lead.learn();
  const asked = await lead.run(`team join ${url} --maps`);
  expect(asked.stderr).toMatch(/example.com\/acme\/shop will be shared.*prompts.*--yes/s);
  expect([asked.code === 0, existsSync(file)]).toEqual([false, false]);
  const wrong = await lead.run(`team join ${url.replace("owners", "others")} --yes`);
  expect([wrong.code, existsSync(file)]).toEqual([1, false]);

  const joined = await lead.run(`team join ${url} --yes`);
  expect(joined.stdout).toBe("Joined. Sent 1 entry, and received 0.\n");
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await colleague.run(`team join ${url} --yes`);
  expect(await colleague.knows()).toBe(true);
  const status = await lead.run("team status");
  expect(status.stdout).toMatch(/0 to send, 0 to fetch.*2 members.*colleague on .*up to date/s);
  const json = await lead.run("team status --json");
  const overall = await lead.run("status");
  expect(overall.stdout).toMatch(/ok +team +shares lessons through postgres:.*last synced 2/);
  expect(JSON.stringify([asked, wrong, joined, status, json, overall])).not.toContain("s-password");

  await colleague.run("team leave");
  expect(await colleague.knows()).toBe(true);
  expect((await colleague.run("team sync")).stderr).toContain("is in no team");
  expect(readFileSync(join(colleague.home, ".hindbrain/teams.json"), "utf8")).toBe("{}\n");
  expect((await lead.run("team status")).stdout).toContain("1 member\n");

  expect(joined.stderr).not.toContain("Nobody had joined");
  expect((await colleague.run(`team join ${url} --name shop --yes`)).stderr).toMatch(
    /Nobody had joined shop before.*example.com\/acme\/shop/,
  );
});

test("a container's hooks sync it, once someone has joined its project", async () => {
  const url = await (await server()).newDatabase();
  const [first, second] = ["first", "second"].map((name) =>
    machine(name, { HINDBRAIN_TEAM_URL: url }),
  );
  await first.learn();
  expect((await first.run("team sync")).stderr).toContain("Nobody has joined");
  await machine("lead").run(`team join ${url} --yes`);
  await first.hook("Stop");
  await until(async () => !(await isSyncing(first.repo.root)));
  await second.hook("SessionStart", { source: "startup" });
  await until(second.knows);
  expect(JSON.parse((await second.run("team status --json")).stdout)).toMatchObject({
    maps: false,
  });
});

test("a hook ends while the database is still silent, and status tells of the failure", async () => {
  const sockets = [];
  const silent = createServer((socket) => sockets.push(socket)).listen(0, "127.0.0.1");
  await once(silent, "listening");
  const url = `postgres://agent@127.0.0.1:${silent.address().port}/team`;
  const agent = machine("agent", { HINDBRAIN_TEAM_URL: url });
  await agent.learn();
  expect(await agent.hook("Stop")).toMatchObject({ code: 0, stderr: "" });
  await until(() => sockets.length > 0);
  silent.removeAllListeners("connection").on("connection", (socket) => socket.destroy());
  for (const socket of sockets) socket.destroy();
  await until(async () => !(await isSyncing(agent.repo.root)));
  const status = await agent.run("team status");
  silent.close();
  expect(status.code).toBe(1);
  expect(status.stdout).toMatch(/1 to send.*Last error .* cannot be reached/s);
  expect(await agent.run("status")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/FAILED +team .*cannot be reached.*hindbrain team sync/),
  });
});

test("the viewer lists a member's session live, and a comment there reaches that agent", async () => {
  const url = await (await server()).newDatabase();
  const [lead, agent] = [machine("lead"), machine("agent")];
  await lead.run(`team join ${url} --maps --yes`);
  await agent.run(`team join ${url} --maps --accept-comments --yes`);
  await agent.run("config record on");
  const page = await lead.openViewer();
  onTestFinished(() => agent.hook("SessionEnd"));
  await agent.hook("UserPromptSubmit", { prompt: "Round the totals" });
  agent.repo.write({ "cart.ts": "export const total = rounded(1);\n" });
  const tool_input = {
    file_path: join(agent.repo.root, "cart.ts"),
    old_string: "1",
    new_string: "rounded(1)",
  };
  await agent.hook("PostToolUse", { tool_name: "Edit", tool_input });
  const bash = {
    tool_name: "Bash",
    tool_input: { command: "npm test" },
    tool_response: { stdout: "" },
  };
  await agent.hook("PostToolUse", bash);

  const patience = { timeout: 100_000 };
  await page.getByRole("link", { name: /Round the totals.*agent on / }).click(patience);
  await page.getByText("rounded").first().waitFor(patience);
  await page.getByRole("textbox", { name: "Comment" }).last().fill("Round half up");
  await page.getByRole("button", { name: "Send" }).last().click();
  await page
    .getByRole("article")
    .getByText(/^lead on /)
    .waitFor(patience);
  expect((await agent.hook("PostToolUse", bash)).stdout).toMatch(
    /teammate \(lead on .*Round half up/,
  );
  await page.getByText("Delivered").waitFor(patience);
});
