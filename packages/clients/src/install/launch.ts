// A registered command must outlive the npx cache and the Node version that installed it.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, relative } from "node:path";
import { ensurePrivateFolder, readTextFile, writeFileAtomic } from "@x/store";
import { dataFolder, type Machine } from "../machine.ts";

/** How clients will start an app. */
export interface Launch {
  node: string;
  script: string;
  /** What must be copied first. Empty when the copies are up to date, or none is needed. */
  copies: Copy[];
}

export interface Copy {
  from: string;
  to: string;
  /** The files that differ, by their destination. */
  files: Map<string, { content: Buffer; mode: number }>;
}

/** Folders of version managers. Their Node is one self-contained file. */
const MANAGED_NODE =
  /\/(?:versions\/node|node-versions|image\/node|installs\/node(?:js)?|\.?nodenv\/versions|nvm|nvs\/node|pnpm\/nodejs)\/v?\d+\.\d+\.\d+\//i;
/** Caches of npx and its kin, and pnpm's folders, whose names hold a version. */
const PASSING_FOLDER = /\/(?:_npx|dlx|dlx-\d+|bunx-[^/]+|\.pnpm)\//;

/** Package managers that keep a link to the current version, and where it is. */
const CURRENT_VERSION_LINKS: [RegExp, string][] = [
  [/\/Cellar\/([^/]+)\/[^/]+\//, "/opt/$1/"],
  [/\/snap\/node\/\d+\//, "/snap/node/current/"],
];

const ADDONS = ["better-sqlite3", "@parcel/watcher"];
/** Needed to build an addon, not to load it. */
const BUILD_PACKAGES = ["prebuild-install", "node-addon-api"];
const BUILD_FOLDERS = ["node_modules", "deps", ".deps", "obj", "obj.target"];

/** Works out a lasting command for the app whose `cli.js` is `script`. Writes nothing. */
export function planLaunch(app: string, script: string, machine: Machine): Launch {
  const launch: Launch = { node: linkedNode(machine), script: realpathSync(script), copies: [] };
  if (MANAGED_NODE.test(slashed(launch.node))) {
    // An addon is built for one major version, so apps installed under another keep theirs.
    const major = process.versions.node.split(".")[0];
    const to = join(dataFolder(machine), "node", `v${major}`, basename(launch.node));
    const copy: Copy = { from: launch.node, to, files: new Map() };
    addFile(copy, to, readFileSync(launch.node), 0o700);
    launch.copies.push(copy);
    launch.node = to;
  }
  if (PASSING_FOLDER.test(slashed(launch.script)) || MANAGED_NODE.test(slashed(launch.script))) {
    const copy = planAppCopy(launch.script, join(dataFolder(machine), "apps", app));
    launch.copies.push(copy);
    launch.script = join(copy.to, "dist", basename(launch.script));
  }
  return { ...launch, copies: launch.copies.filter(({ files }) => files.size > 0) };
}

/** Older files stay, as a server that is running may still load one of its chunks. */
export function makeCopies({ copies }: Launch): void {
  for (const [path, { content, mode }] of copies.flatMap(({ files }) => [...files])) {
    ensurePrivateFolder(dirname(path));
    writeFileAtomic(path, content, mode);
  }
}

function linkedNode({ node, exists }: Machine): string {
  const links = CURRENT_VERSION_LINKS.map(([pattern, link]) => node.replace(pattern, link));
  return links.find((link) => link !== node && exists(link)) ?? node;
}

function planAppCopy(script: string, to: string): Copy {
  const copy: Copy = { from: dirname(script), to, files: new Map() };
  addFile(copy, join(to, "package.json"), Buffer.from('{ "type": "module" }\n'), 0o600);
  const placed = new Map<string, string>();
  const addPackage = (name: string, neededBy: string, neededAt: string): void => {
    const from = findPackage(name, neededBy);
    if (!from || placed.get(name) === from || BUILD_PACKAGES.includes(name)) return;
    // A second version of a package goes inside the one that needs it.
    const target = join(placed.has(name) ? neededAt : to, "node_modules", name);
    if (!placed.has(name)) placed.set(name, from);
    addFolder(copy, from, target, BUILD_FOLDERS);
    const manifest = join(from, "package.json");
    const { dependencies, optionalDependencies } = JSON.parse(readTextFile(manifest));
    for (const dependency of Object.keys({ ...dependencies, ...optionalDependencies })) {
      addPackage(dependency, manifest, target);
    }
  };
  for (const addon of ADDONS) addPackage(addon, script, to);
  addFolder(copy, copy.from, join(to, "dist"), []);

  // The entry point goes last, so that it never names a chunk that is not there yet.
  const entry = join(to, "dist", relative(copy.from, script));
  const file = copy.files.get(entry);
  if (file && copy.files.delete(entry)) copy.files.set(entry, file);
  return copy;
}

function findPackage(name: string, neededBy: string): string | undefined {
  const folders = createRequire(neededBy).resolve.paths(name) ?? [];
  const found = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  return found && realpathSync(found);
}

function addFolder(copy: Copy, from: string, to: string, skipped: string[]): void {
  for (const name of readdirSync(from).filter((name) => !skipped.includes(name))) {
    const stats = statSync(join(from, name), { throwIfNoEntry: false });
    if (stats?.isDirectory()) addFolder(copy, join(from, name), join(to, name), skipped);
    else if (stats)
      addFile(copy, join(to, name), readFileSync(join(from, name)), stats.mode & 0o700);
  }
}

function addFile(copy: Copy, to: string, content: Buffer, mode: number): void {
  if (!existsSync(to) || !readFileSync(to).equals(content)) copy.files.set(to, { content, mode });
}

function slashed(path: string): string {
  return path.replaceAll("\\", "/");
}
