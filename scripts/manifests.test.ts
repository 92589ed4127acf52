import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isPublished, readPackages } from "./packages.ts";

// `npm pack` copies a manifest as it is, and npm knows neither `catalog:` nor `workspace:`.
test.each(readPackages().filter(isPublished))("npm can install what $name needs", ({ folder }) => {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const { dependencies, optionalDependencies, peerDependencies } = manifest;
  const needs = Object.entries({ ...dependencies, ...optionalDependencies, ...peerDependencies });
  expect(needs.filter(([, range]) => /^(catalog|workspace):/.test(String(range)))).toEqual([]);
});
