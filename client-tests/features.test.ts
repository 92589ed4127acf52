import { afterAll, describe, expect, test } from "vitest";
import { DRIVERS } from "./drivers/index.ts";
import { FEATURES } from "./features.ts";
import { Stage } from "./rig/stage.ts";
import { supportPage } from "./support-page.ts";

for (const driver of DRIVERS) {
  // Clients run side by side, and one client's tests in turn.
  describe.concurrent(driver.id, () => {
    const played = new Map();
    afterAll(() => {
      for (const { stage } of played.values()) stage.remove();
    });

    for (const [name, { scenario, check }] of Object.entries(FEATURES)) {
      test(name, { concurrent: false, skip: name in driver.lacks }, async ({ expect }) => {
        if (!played.has(scenario)) {
          const stage = await Stage.create(driver);
          played.set(scenario, { stage, ...(await scenario(stage)) });
        }
        const { stage, ...runs } = played.get(scenario);
        // After a failure, a retry plays the scenario afresh.
        played.delete(scenario);
        await stage.keepOnFailure(() => check({ ...runs, stage, expect }));
        played.set(scenario, { stage, ...runs });
      });
    }
  });
}

test("docs/clients.md says what these tests show", async () => {
  await expect(supportPage()).toMatchFileSnapshot("../docs/clients.md");
});
