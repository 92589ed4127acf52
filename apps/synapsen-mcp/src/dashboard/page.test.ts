import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatWhy, profiles } from "@x/homeostasis";
import { openEngine } from "@x/homeostasis/node";
import { scratchFolder, scratchRepo } from "@x/testing";
import { useBrowser } from "@x/testing/browser";
import { expect, test } from "vitest";
import { startDashboard } from "./fixtures/dashboard.ts";

const open = useBrowser();
const HOUR_MS = 3_600_000;

/** The limit only guards against a hang. */
const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const region = (page, name) => page.getByRole("region", { name, exact: true });
const labels = (page) => region(page, "History").locator("button.label");
const textOf = (locator) => async () => (await locator.allInnerTexts()).join("\n");
const numberOf = (text) => Number(text.replace("−", "-"));
const levelOf = async (page, name) =>
  numberOf(await labels(page).filter({ hasText: name }).locator("b").innerText());

/** A home whose state has these events, each `[hours ago, name, context]`. */
function homeWith(profile, events) {
  const home = scratchFolder();
  const start = Date.now();
  let now = start - events[0][0] * HOUR_MS;
  const engine = openEngine({ profile, folder: join(home, ".config/synapsen"), clock: () => now });
  for (const [hoursAgo, name, context] of events) {
    now = start - hoursAgo * HOUR_MS;
    engine.event(name, { context });
  }
  engine.close();
  return home;
}

const WEEK = [
  [100, "breakthrough", "found the leak"],
  [9, "praise", "clear notes"],
  [3, "criticism", "missed an edge case"],
  [0.5, "task_failure", "deploy rolled back"],
];

function profileFile(spec) {
  const file = join(scratchFolder(), "profile.json");
  writeFileSync(file, JSON.stringify({ name: "custom", ...spec }));
  return file;
}

test("an empty page says what to do, and shows an agent's event because it was pushed", async () => {
  const { url, agent } = await startDashboard(["--profile", "pad"]);
  const page = await open(url);
  // Without the refresh by the clock, only a push can bring the event.
  await page.addInitScript("window.setInterval = () => 0");
  await page.reload();
  await eventually(textOf(page.getByRole("main"))).toMatch(
    /inner state.*synapsen --profile pad event reward/s,
  );
  expect([await page.locator("canvas").count(), await page.title()]).toEqual([0, "pad · Synapsen"]);
  await page.setViewportSize({ width: 420, height: 700 });
  expect((await page.locator("main code").boundingBox()).y).toBeLessThan(350);
  await page.getByRole("button", { name: "at rest" }).click();
  expect(await levelOf(page, "arousal")).toBe(50);

  const client = await agent();
  await client.text("state_event", { event: "threat", context: "disk is nearly full" });
  await eventually(textOf(region(page, "Events"))).toMatch(/threat.*disk is nearly full/s);
  expect(await levelOf(page, "arousal")).toBeCloseTo(70, -1);

  // An injection leaves no journal row.
  await client.text("state_inject", { hormone: "dominance", amount: 50 });
  await eventually(() => levelOf(page, "dominance")).toBeGreaterThan(80);
  await eventually(textOf(region(page, "Events"))).toContain("inject dominance");
});

test("levels fade while nothing is written", async () => {
  const profile = profileFile({ hormones: { spark: { baseline: 10, decay: 6, ceiling: 1000 } } });
  const { url, agent } = await startDashboard(["--profile", profile]);
  await (await agent()).text("state_inject", { hormone: "spark", amount: 900 });
  const page = await open(url);
  await page.clock.install();
  await page.reload();
  const first = await levelOf(page, "spark");
  expect(first).toBeGreaterThan(100);
  await eventually(async () => {
    await page.clock.fastForward(5000);
    return levelOf(page, "spark");
  }).toBeLessThan(first);
});

test.each(["kira", "focus", "pad"])("%s: every figure is the sum of its causes", async (name) => {
  const profile = profiles[name];
  const kinds = Object.keys(profile.events);
  const events = Array.from({ length: 20 }, (_, at) => [(20 - at) / 3, kinds[at % kinds.length]]);
  const { url } = await startDashboard(["--profile", name], { home: homeWith(profile, events) });
  const page = await open(url);
  const ids = [
    ...Object.keys(profile.hormones).map((id) => `level:${id}`),
    ...profile.states.map((state) => `state:${state.name}`),
  ];
  const hundredths = (texts) =>
    texts.reduce((sum, text) => sum + Math.round(100 * numberOf(text)), 0);
  for (const id of ids) {
    await page.goto(`${url}#show=${id}`);
    await page.getByRole("heading", { name: `Why ${id.split(":")[1]}` }).waitFor();
    // Read at once, since the page may refresh at any moment.
    const [rows, total, label, events, shares] = await page.evaluate(() => {
      const texts = (nodes) => Array.from(nodes, (node) => node.textContent);
      const all = (selector) => document.querySelectorAll(selector);
      const eventRows = [...all("tbody tr")].filter((row) => row.textContent.startsWith("events"));
      return [
        texts(all("tbody .amount")),
        texts(all("tfoot .amount")),
        texts(all(".label[aria-pressed=true] b")),
        texts(eventRows.map((row) => row.lastChild)),
        texts(all(".shares .amount")),
      ];
    });
    expect(rows.length, id).toBeGreaterThan(0);
    expect(hundredths(rows), id).toBe(hundredths(total));
    expect(label, id).toEqual(total);
    expect(hundredths(shares), id).toBe(hundredths(events));
  }
});

test("a level's rows are those that `why` prints", async () => {
  const { url, view } = await startDashboard([], { home: homeWith(profiles.kira, WEEK) });
  const json = await (await view()).json();
  const page = await open(url);
  // The page and the table must explain the same instant.
  await page.route("**/api/view", (route) => route.fulfill({ json }));
  await page.reload();
  const tables = formatWhy(json.explanation).split("\n\n");
  for (const [at, { hormone }] of json.explanation.levels.entries()) {
    await labels(page).nth(at).click();
    await page.getByRole("heading", { name: `Why ${hormone}` }).waitFor();
    const names = await page.locator("tbody th").allInnerTexts();
    const amounts = await page.locator("tbody .amount").allInnerTexts();
    const shown = names.map((name, row) => `${amounts[row].replace("−", "-")} ${name.trim()}`);
    const printed = tables[at].split("\n").map((line) => line.trim().replace(/ +/g, " "));
    // The page lists the events apart.
    const [, sign, distance] = /so ([+-])([\d.]+)/.exec(printed[0]);
    expect(await labels(page).nth(at).innerText()).toContain(
      distance === "0.0" ? "at rest" : `${distance} ${sign === "+" ? "over" : "under"} rest`,
    );
    expect(shown.slice(1)).toEqual(
      printed.slice(1).map((line) => line.replace(/^(\S+ events).*/, "$1")),
    );
  }
});

test("the coding profile shows this project's loop, and no other project's", async () => {
  const [ours, theirs] = [scratchRepo().root, scratchRepo().root];
  const { url, agent } = await startDashboard(["--profile", "coding"], { cwd: ours });
  const page = await open(url);
  await eventually(textOf(page.getByRole("main"))).toContain("synapsen --profile coding observe");
  expect(await page.getByRole("banner").innerText()).toContain(ours.split(/[\\/]/).at(-1));

  const fail = (client, name) =>
    client.text("state_observe", {
      command: "node --test",
      output: `TAP version 13\nnot ok 1 - ${name}\n1..1\n`,
      exit_code: 1,
    });
  const [us, them] = await Promise.all([agent(), agent(theirs)]);
  await fail(them, "their test");
  for (let run = 0; run < 4; run++) await fail(us, "rounds tax per line");
  await page.getByRole("heading", { name: "STUCK is high" }).waitFor();
  expect(await page.title()).toContain("STUCK is high");
  const events = await region(page, "Events").innerText();
  expect(events).toContain("rounds tax per line");
  expect(events).not.toContain("their test");

  await page.getByRole("button", { name: /^STUCK/ }).click();
  await page.getByRole("heading", { name: "Why STUCK" }).waitFor();
  await region(page, "Causes").getByRole("button", { name: "circling" }).click();
  await eventually(textOf(region(page, "Causes"))).toMatch(/Why circling.*stuck.*rounds tax/s);

  await us.text("state_observe", {
    command: "node --test",
    output: "TAP version 13\nok 1 - rounds tax per line\n1..1\n",
    exit_code: 0,
  });
  await page.getByRole("heading", { name: "Steady" }).waitFor();
});

test("pointer and keyboard read the history and the forecast; choices survive a reload", async () => {
  const { url } = await startDashboard([], { home: homeWith(profiles.kira, WEEK) });
  const page = await open(url);
  const tooltip = textOf(page.getByRole("tooltip"));
  const marks = page.getByRole("slider").locator(".glyph");
  await eventually(() => marks.count()).toBeGreaterThan(2);
  expect(await region(page, "Events").innerText()).not.toContain("found the leak");

  await page.getByRole("slider").locator(".glyph.bad").first().hover();
  await eventually(tooltip).toMatch(/criticism.*missed an edge case/s);
  await page.mouse.move(0, 0);
  await eventually(tooltip).toBe("");

  await page.getByRole("button", { name: "7d" }).press("Enter");
  await eventually(textOf(region(page, "Events"))).toContain("found the leak");
  await labels(page).filter({ hasText: "cortisol" }).press("Enter");
  await page.reload();
  await page.getByRole("heading", { name: "Why cortisol" }).waitFor();
  expect(await page.getByRole("button", { name: "7d" }).getAttribute("aria-pressed")).toBe("true");

  await page.getByRole("button", { name: "90d" }).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  await eventually(tooltip).toMatch(/task_failure.*deploy rolled back/s);
  const spoken = () => page.getByRole("slider").getAttribute("aria-valuetext");
  expect(await spoken()).toMatch(/task_failure deploy rolled back; cortisol \d/);
  await page.keyboard.press("ArrowLeft");
  await eventually(tooltip).toContain("criticism");
  await page.keyboard.press("End");
  await eventually(tooltip).toContain("forecast");
  expect(await page.locator(".probe").count()).toBe(5);
  await page.keyboard.press("Home");
  await eventually(tooltip).toContain("no levels recorded");
  await page.keyboard.press("Escape");
  await eventually(spoken).toBe("now");
});

test("times are in the zone of --timezone, and a quiet range names the last event", async () => {
  const home = homeWith(profiles.kira, [[3, "praise"]]);
  const { url, view } = await startDashboard(["--timezone", "Asia/Kathmandu"], { home });
  const page = await open(url, { timezoneId: "America/Lima" });
  const { lastEventAt } = await (await view()).json();
  const time = new Date(lastEventAt + 5.75 * HOUR_MS).toISOString().slice(11, 16);
  await eventually(textOf(region(page, "Events"))).toContain(time);
  await page.getByRole("button", { name: "1h" }).click();
  await eventually(textOf(region(page, "Events"))).toMatch(/the last hour\s+The last one was 3 h/);
});

test("users' text stays text, and long text widens nothing on a phone", async () => {
  const markup = `<img src="/x" id="made"> ${"W".repeat(300)}`;
  const profile = profileFile({
    description: markup,
    hormones: { ["w".repeat(64)]: { baseline: 10, decay: 1, ceiling: 100, label: markup } },
    states: [{ name: "W".repeat(64), weights: { _const: 200 }, description: markup }],
    events: { ["e".repeat(64)]: { ["w".repeat(64)]: 20 } },
  });
  const { url, agent } = await startDashboard(["--profile", profile]);
  await (await agent()).text("state_event", { event: "e".repeat(64), context: `\u202e${markup}` });
  const page = await open(url, { viewport: { width: 340, height: 700 }, hasTouch: true });
  await page.getByRole("slider").locator(".glyph").tap();
  await eventually(textOf(page.getByRole("tooltip"))).toContain(`\\u202e${markup}`);
  expect(await page.locator("#made").count()).toBe(0);
  const tooWide = await page.evaluate(() =>
    [...document.querySelectorAll("html, header, .card, .tile, .tooltip, .scrolls")]
      .filter((box) => box.scrollWidth > box.clientWidth + 8 || box.clientWidth > 340)
      .map((box) => box.className || box.tagName),
  );
  expect(tooWide).toEqual([]);
  await page.getByRole("heading", { name: "is high" }).tap();
  await eventually(textOf(page.getByRole("tooltip"))).toBe("");
});

test("the charts are painted in the theme's accent, and follow a change of theme", async () => {
  const { url } = await startDashboard([], { home: homeWith(profiles.kira, WEEK) });
  const page = await open(url, { colorScheme: "light", deviceScaleFactor: 2 });
  const accentPixels = () =>
    page.evaluate(() => {
      const canvas = document.querySelector("li.row canvas");
      if (!canvas) return 0;
      const accent = getComputedStyle(document.querySelector(".dot")).backgroundColor;
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        const isOpaque = data[at + 3] === 255;
        if (isOpaque && `rgb(${data.slice(at, at + 3).join(", ")})` === accent) count++;
      }
      return count;
    });
  await eventually(accentPixels).toBeGreaterThan(1000);
  await page.emulateMedia({ colorScheme: "dark" });
  await eventually(accentPixels).toBeGreaterThan(1000);
});

test("an edit of the profile changes the forecast, and leaves the past as it was", async () => {
  const hormones = { spark: { baseline: 10, decay: 0.2, ceiling: 200 } };
  const spec = { hormones, events: { jolt: { spark: 100 } } };
  const profile = profileFile(spec);
  const home = homeWith({ name: "custom", ...spec }, [
    [9, "jolt"],
    [4, "jolt"],
  ]);
  const { url } = await startDashboard(["--profile", profile], { home });
  const page = await open(url);
  const readAfter = async (...keys) => {
    for (const key of keys) await page.getByRole("slider").press(key);
    return numberOf((await page.locator(".probe").allInnerTexts()).at(-1));
  };
  // A step is 40 minutes, so this is between the last event and now.
  const past = () => readAfter("End", ...Array(15).fill("Shift+ArrowLeft"));
  const [then, now, later] = [await past(), await levelOf(page, "spark"), await readAfter("End")];
  expect(then).toBeGreaterThan(now);

  const added = { baseline: 1, decay: 1, ceiling: 9 };
  const edited = { ...spec, hormones: { added, spark: { ...hormones.spark, decay: 3 } } };
  writeFileSync(profile, JSON.stringify({ name: "custom", ...edited }));
  await eventually(textOf(region(page, "Events"))).toContain("profile edited");
  expect(await past()).toBeCloseTo(then, -1);
  expect(await levelOf(page, "spark")).toBeCloseTo(now, -1);
  expect([later > 20, await readAfter("End")]).toEqual([true, 10]);
});

test("the keyboard reaches each of five writes of one millisecond, and shows its whole text", async () => {
  const names = [1, 2, 3, 4, 5].map((number) => `${"cart > checkout > ".repeat(15)}case ${number}`);
  const home = homeWith(
    profiles.kira,
    names.map((name) => [1, "task_failure", name]),
  );
  const page = await open((await startDashboard([], { home })).url);
  const read = page.getByRole("tooltip").locator(".mark-line:not(.brief) .context");
  for (const name of names.toReversed()) {
    await page.getByRole("slider").press("ArrowLeft");
    await eventually(textOf(read)).toBe(name);
    expect(await page.getByRole("slider").getAttribute("aria-valuetext")).toContain(name);
    const isCut = (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
    expect(await read.evaluate(isCut)).toBe(false);
  }
});

test("the shortest range spreads out one minute, and a tap on an event shows it", async () => {
  const events = [60, 40, 20].map((seconds) => [seconds / 3600, "task_failure", `at ${seconds}`]);
  const { url, view } = await startDashboard([], { home: homeWith(profiles.kira, events) });
  const json = await (await view(`hours=${5 / 60}`)).json();
  const page = await open(url, { viewport: { width: 420, height: 700 }, hasTouch: true });
  // However slow the machine is, the events stay in the range.
  await page.route(`**/api/view?hours=${5 / 60}`, (route) => route.fulfill({ json }));
  await page.getByRole("button", { name: "5m" }).tap();
  const xOf = async (at) =>
    (await page.getByRole("slider").locator(".glyph").nth(at).boundingBox()).x;
  await eventually(async () => (await xOf(1)) - (await xOf(0))).toBeGreaterThan(12);

  await region(page, "Events").getByText("at 40").tap();
  await eventually(textOf(page.getByRole("tooltip"))).toMatch(/:\d\d:\d\d · oxytocin .*at 40/s);
  const { y, height } = await page.getByRole("tooltip").boundingBox();
  expect([y > 0, y + height < 700]).toEqual([true, true]);
});

test("a background tab keeps its title up to date", async () => {
  const { url, agent } = await startDashboard(["--profile", "focus"]);
  const page = await open(url);
  await page.getByRole("main").waitFor();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await (await agent()).text("state_inject", { hormone: "strain", amount: 130 });
  await eventually(() => page.title()).toContain("TENSE is high");
});

test("a suspended server is not called live, and a tab from before a restart says what to do", async () => {
  const { url, stop, signal } = await startDashboard();
  const page = await open(url);
  const status = textOf(page.getByRole("status"));
  await eventually(status).toBe("Live");
  signal("SIGSTOP");
  await eventually(status).toBe("Not answering");
  signal("SIGCONT");
  await eventually(status).toBe("Live");

  await stop();
  await startDashboard([], { port: new URL(url).port });
  await page.reload();
  await eventually(textOf(page.locator("body"))).toMatch(/out of date.*synapsen dashboard/s);
});

test("a broken profile or a stopped server is named, and the last state stays", async () => {
  const spec = { hormones: { spark: { baseline: 10, decay: 1, ceiling: 100 } } };
  const profile = profileFile(spec);
  const { url, stop } = await startDashboard(["--profile", profile]);
  const page = await open(`${url}#show=level:spark`);
  const notice = textOf(page.getByRole("alert"));
  const refresh = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  expect(await levelOf(page, "spark")).toBe(10);

  writeFileSync(profile, "{ cut off");
  await refresh();
  await eventually(notice).toMatch(/profile\.json.*\nThis page shows the last state/s);
  spec.hormones.spark.baseline = 25;
  writeFileSync(profile, JSON.stringify({ name: "custom", ...spec }));
  await refresh();
  await eventually(() => levelOf(page, "spark")).toBe(25);
  expect(await notice()).toBe("");
  writeFileSync(profile, JSON.stringify({ name: "custom", ...spec, evnts: {} }));
  await refresh();
  await page.getByText(/"evnts" means nothing here.*Did you mean events/).waitFor();

  await stop();
  await eventually(notice).toMatch(
    /not answering.*synapsen --profile .*profile\.json'? dashboard/s,
  );
  expect(await page.title()).toContain("Out of date");
  expect(await levelOf(page, "spark")).toBe(25);
  await startDashboard([], { port: new URL(url).port });
  await eventually(notice).toContain("a new token");
});
