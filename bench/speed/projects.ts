// What it costs to find a project and read the settings. Give a repository, to time a long history.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { changeSettings, readSettings } from "@x/store/settings";
import { findProject } from "@x/workspace/project";
import { time } from "../lib/measure.ts";
import { report, section } from "../lib/report.ts";
import { scratch } from "../lib/setup.ts";

function repository(): string {
  const root = scratch();
  execFileSync("git", ["init", "--quiet", root]);
  return root;
}

const root = process.argv[2] ?? join(import.meta.dirname, "../..");

section("Projects and settings");
const firstSight = (): void => {
  rmSync(join(homedir(), ".hindbrain/projects.json"), { force: true });
  findProject(root);
};
report("findProject, a new repository", await time(20, firstSight));
report("findProject, a known one", await time(1000, () => findProject(root)));
for (let count = 0; count < 200; count++) findProject(repository());
report("findProject, a known one among 200", await time(1000, () => findProject(root)));

const project = findProject(root);
changeSettings({ key: "block", value: true, project });
report("readSettings", await time(1000, () => readSettings({}).get("block", { project })));
