import { expect, test } from "vitest";
import { extractFeatures } from "./features.ts";

test("a text's features keep the hashes that the built index has", () => {
  const { words, letters } = extractFeatures("naïve fix");
  expect([...words.keys(), ...letters.keys()].join(" ")).toMatchInlineSnapshot(
    `"721500003 853836410 416009918 111962826 721500003 770667754 232200260 46985803 901329035"`,
  );
});
