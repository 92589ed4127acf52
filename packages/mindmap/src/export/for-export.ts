// What of a map may leave this machine.
import { countRedacted } from "@x/secrets/redact";
import { clip, plural } from "@x/text";
import {
  compact,
  type FileTouch,
  type MapNode,
  type Mindmap,
  nodeOf,
  ROOT_ID,
} from "../document.ts";
import { LIMITS } from "../limits.ts";
import type { FileDiff } from "../rows.ts";
import { mapTexts, scrubbed, scrubbedPatch } from "../scrubbing.ts";
import { changesOf } from "../touches.ts";
import { isAbsolute, LocalPaths, lastName } from "./local-paths.ts";

export interface ExportOptions {
  /** Keep the labels that were taken from prompts. */
  prompts?: boolean;
  /** Other names of the workspace, such as its real path. */
  folders?: string[];
  homeFolder?: string;
}

/** How many of each thing an export leaves out. */
export interface Withheld {
  /** Taken off their node, or new and touched by no task. */
  files: number;
  /** Listed as changed, without their text. */
  secretFiles: number;
  secrets: number;
  prompts: number;
  localPaths: number;
  /** About nodes and files that are not in the export. */
  activity: number;
}

export interface Exported {
  map: Mindmap;
  diffs: FileDiff[];
  withheld: Withheld;
}

/** A map and its diffs as they may be shown to other people. */
export function forExport(
  whole: Mindmap,
  stored: FileDiff[],
  options: ExportOptions = {},
): Exported {
  const { workspacePath, repoPath, ...header } = whole;
  const all = Object.values(whole.nodes);
  const paths = pathsOf(all.map(withoutStrayFiles));
  const hidesLabel = (node: MapNode) => node.labelFromPrompt && !options.prompts;
  const nodes = all
    .map(withoutStrayFiles)
    .map((node) => withoutQuotesOfOthers(node, paths))
    .map((node) => (hidesLabel(node) ? namedByWork(node, all) : node));
  const map: Mindmap = {
    ...header,
    nodes: Object.fromEntries(nodes.map((node) => [node.id, node])),
  };
  // The id names a transcript on this machine.
  if (map.session) map.session = { ...map.session, id: "withheld" };
  if (whole.titleFromPrompt && !options.prompts) {
    map.title = nameOfWork(nodes, "A piece of work");
    delete map.titleFromPrompt;
  }

  const diffs = diffsOnMap(map, stored);
  const everOnMap = [...pathsOf(all), ...stored.map(({ path }) => path)];
  const kept = new Set([...paths, ...diffs.map(({ path }) => path)]);
  const mentioned = whole.activityLog.flatMap(({ file }) => file ?? []);
  const gone = new Set([...everOnMap, ...mentioned].filter((path) => !kept.has(path)));
  map.activityLog = whole.activityLog.filter(
    ({ nodeId, file, message }) =>
      (nodeId === undefined || nodeOf(map, nodeId)) &&
      !gone.has(file ?? message.replace(/^No longer changed: /, "")),
  );

  const local = new LocalPaths(
    [workspacePath, repoPath, ...(options.folders ?? [])].flatMap((folder) => folder ?? []),
    options.homeFolder,
    [...kept].filter(isAbsolute),
  );
  const cleaned = mapTexts({ map: scrubbed(map), diffs: diffs.map(withoutSecrets) }, (text, key) =>
    key === "patch" || key === "code" ? local.outOfCode(text) : local.outOfProse(text),
  );
  if (workspacePath) cleaned.map.workspacePath = lastName(workspacePath);
  const withheld = {
    files: gone.size,
    secretFiles: new Set(diffs.filter(isSecret).map(({ path }) => path)).size,
    // The activity repeats what the nodes say.
    secrets: countRedacted(JSON.stringify([cleaned.map.nodes, cleaned.map.links, cleaned.diffs])),
    prompts: all.filter(hidesLabel).length,
    localPaths: local.count,
    activity: whole.activityLog.length - map.activityLog.length,
  };
  return { ...cleaned, withheld };
}

/** "Withheld: 2 secrets, 1 local path.", or nothing. */
export function withheldText(withheld: Withheld): string {
  const { files, secretFiles, secrets, prompts, localPaths, activity } = withheld;
  const parts = [
    secrets && plural(secrets, "secret"),
    secretFiles && `the text of ${plural(secretFiles, "secret file")}`,
    files && `${plural(files, "file")} that no task holds`,
    prompts && plural(prompts, "prompt"),
    localPaths && plural(localPaths, "local path"),
    activity && `${plural(activity, "line")} of activity`,
  ].filter(Boolean);
  return parts.length > 0 ? `Withheld: ${parts.join(", ")}.` : "";
}

function pathsOf(nodes: MapNode[]): Set<string> {
  const touches = nodes.flatMap((node) => node.files);
  return new Set(touches.flatMap(({ path, previousPath = path }) => [path, previousPath]));
}

/** A new file that was only noticed, while no task was at work, may be anyone's private notes. */
function withoutStrayFiles(node: MapNode): MapNode {
  if (node.status) return node;
  return { ...node, files: node.files.filter((file) => !file.source || file.action !== "create") };
}

/** A comment quotes the lines that it is about. */
function withoutQuotesOfOthers(node: MapNode, paths: Set<string>): MapNode {
  const comments = node.comments?.map((comment) =>
    comment.at && !paths.has(comment.at.path) ? compact({ ...comment, at: undefined }) : comment,
  );
  return compact({ ...node, comments });
}

function namedByWork({ labelFromPrompt: _, ...node }: MapNode, all: MapNode[]): MapNode {
  const label =
    node.id === ROOT_ID
      ? nameOfWork(all.map(withoutStrayFiles), "A piece of work")
      : nameOfWork([node], "A task that changed nothing");
  return { ...node, label };
}

/** The subject of the first commit, or else what was changed. */
function nameOfWork(nodes: MapNode[], otherwise: string): string {
  const subject = nodes.flatMap((node) => node.commits ?? [])[0]?.subject;
  const edits = nodes.flatMap((node) => node.files).filter(({ action }) => action !== "read");
  // The code that was changed says more than its tests do.
  const isTest = ({ path }: FileTouch): boolean =>
    /(?:^|[^a-z])(?:test|spec)s?(?![a-z])/.test(path);
  const first = edits.find((touch) => !isTest(touch)) ?? edits[0];
  if (subject || !first) return clip(subject ?? otherwise, LIMITS.labelLength);
  const symbol = isTest(first) ? undefined : changesOf(first)[0]?.symbol;
  const others = new Set(edits.map(({ path }) => path)).size - 1;
  const more = others > 0 ? `${symbol ? "," : ""} and ${plural(others, "more file")}` : "";
  return clip(
    `Changed ${symbol ? `${symbol} in ` : ""}${lastName(first.path)}${more}`,
    LIMITS.labelLength,
  );
}

/** The diffs of the files that are still on their nodes, under each name that they have had. */
function diffsOnMap(map: Mindmap, diffs: FileDiff[]): FileDiff[] {
  const held = new Set(
    Object.values(map.nodes).flatMap(({ id, files }) => files.map(({ path }) => `${id} ${path}`)),
  );
  const newestFirst = diffs.toReversed().filter(({ nodeId, path, previousPath = path }) => {
    return held.has(`${nodeId} ${path}`) && held.add(`${nodeId} ${previousPath}`);
  });
  return newestFirst.reverse();
}

/** The store has done this already, unless a server of an earlier version is still writing to it. */
function withoutSecrets(diff: FileDiff): FileDiff {
  return { ...diff, patch: scrubbedPatch(diff.patch, diff) ?? "" };
}

function isSecret(diff: FileDiff): boolean {
  return diff.notes?.includes("secret") || scrubbedPatch(diff.patch, diff) === undefined;
}
