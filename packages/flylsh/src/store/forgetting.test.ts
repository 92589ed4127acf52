import { scratchRepo } from "@x/testing";
import { expect, test } from "vitest";
import { openMemory } from "../fixtures/memory.ts";
import { amongOthers, CART } from "../fixtures/samples.ts";

const [failing, fixed] = [amongOthers(CART.failing), amongOthers(CART.fixed)];

test("neither the history nor a test run brings a forgotten lesson back", async () => {
  const repo = scratchRepo({ "cart.ts": failing });
  repo.commit("Fix the loop", { "cart.ts": fixed });
  const { memory, status } = await openMemory({ root: repo.root });
  const pair = { path: "cart.ts", failing, fixed, error: "TypeError" };
  const { lessonIds } = await memory.learnFix(pair);
  await memory.forget({ ids: lessonIds });

  expect(await memory.learnHistory()).toMatchObject({ commits: 2, lessons: 0 });
  expect(await memory.learnFix(pair)).toEqual({ lessonIds: [] });
  expect(await status(failing)).toBe("neutral");
  expect(await memory.forgottenAmong([...lessonIds, "0123456789ab"])).toEqual(lessonIds);
});

test.each(["remember", "import"])("%s, being deliberate, does", async (how) => {
  const { memory, status } = await openMemory();
  const teach = () => memory.remember({ code: CART.failing, outcome: "failure", fix: CART.fixed });
  const { lessonIds } = await teach();
  const exported = await memory.export();
  await memory.forget({ ids: lessonIds });

  await (how === "import" ? memory.import(exported) : teach());
  expect(await status(CART.failing)).toBe("avoid");
  expect(await memory.forgottenAmong(lessonIds)).toEqual([]);
});
