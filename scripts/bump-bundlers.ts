// Changesets does not bump a package for a devDependency, but ours are inlined into the build.
// So before `changeset version`, this adds a patch for each package that bundles a changed one.
import readChangesets from "@changesets/read";
import writeChangeset from "@changesets/write";
import { isPublished, type Package, ROOT, readPackages, SERVERS } from "./packages.ts";

const packages = readPackages();
const changesets = await readChangesets(ROOT);
const changed = new Set(changesets.flatMap(({ releases }) => releases.map(({ name }) => name)));

function bundledBy(bundler: Package): string[] {
  const shipped = bundler.name === "hindbrain" ? SERVERS : [];
  return packages
    .filter(({ name }) => [...bundler.uses, ...shipped].includes(name))
    .flatMap((used) => [`@x/${used.name}`, ...bundledBy(used)]);
}

for (const bundler of packages.filter(isPublished)) {
  const name = `@x/${bundler.name}`;
  const inside = [...new Set(bundledBy(bundler))].filter((bundled) => changed.has(bundled));
  if (inside.length === 0 || changed.has(name)) continue;
  const summary = `Includes the new ${inside.join(", ")}.`;
  await writeChangeset({ summary, releases: [{ name, type: "patch" }] }, ROOT);
}
