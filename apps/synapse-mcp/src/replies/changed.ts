// The document, pruned to what a write changed and trimmed to what an agent needs of that.
import type { FileTouch, Link, MapNode, NodeFields } from "@x/mindmap";
import type { Saved } from "@x/mindmap/node";

const FILES_SHOWN_PER_NODE = 20;
const REMOVED_SHOWN = 50;

type PrunedNode = Partial<Omit<MapNode, "files">> & { files?: Partial<FileTouch>[] };

export interface PrunedDocument {
  id: string;
  title?: string;
  workspacePath?: string;
  nodes: Record<string, PrunedNode>;
  links?: Link[];
  /** Ids of nodes and links. */
  removed?: string[];
  /** How many files, ids, nodes and links were left out. */
  omitted?: number;
  cursor?: string;
}

export function changedPart({ mindmapId, entry, nodes }: Saved): PrunedDocument {
  const pruned = new Map<string, PrunedNode>(nodes.map(({ id, key }) => [id, { id, key }]));
  const nodeOf = (id: string): PrunedNode => pruned.get(id) ?? pruned.set(id, { id }).get(id)!;
  const document: PrunedDocument = { id: mindmapId, nodes: {} };
  const added = new Set<string>();
  const push = <Item>(list: Item[], item: Item, limit: number): void => {
    if (list.length < limit) list.push(item);
    else document.omitted = (document.omitted ?? 0) + 1;
  };

  for (const patch of entry?.patches ?? []) {
    if (patch.kind === "header") {
      document.title ??= patch.set.title ?? undefined;
      document.workspacePath ??= patch.set.workspacePath ?? undefined;
    } else if (patch.kind === "add") {
      const { id, parent } = patch.node;
      Object.assign(nodeOf(id), brief(patch.node), { parent });
      added.add(id);
      if (parent === null || !added.has(parent)) continue;
      nodeOf(parent).children ??= [];
      nodeOf(parent).children!.push(id);
    } else if (patch.kind === "update") {
      const { label, type, status, dependsOn } = patch.set;
      for (const [field, value] of Object.entries({ label, type, status, dependsOn })) {
        if (value) Object.assign(nodeOf(patch.id), { [field]: value });
      }
    } else if (patch.kind === "move") {
      nodeOf(patch.id).parent = patch.parent;
    } else if (patch.kind === "touch") {
      nodeOf(patch.id).files ??= [];
      push(nodeOf(patch.id).files!, briefTouch(patch.touch), FILES_SHOWN_PER_NODE);
    } else if (patch.kind === "link") {
      document.links ??= [];
      document.links.push({ ...patch.link, notes: undefined });
    } else if (patch.kind === "remove" || patch.kind === "unlink") {
      document.removed ??= [];
      push(document.removed, patch.id, REMOVED_SHOWN);
    }
  }
  document.nodes = Object.fromEntries(pruned);
  return document;
}

/** What a sync found on its node, whether this sync or the watcher recorded it first. */
export function withFiles(
  document: PrunedDocument,
  id: string,
  files: FileTouch[],
): PrunedDocument {
  const shown = files.slice(0, FILES_SHOWN_PER_NODE).map(briefTouch);
  const nodes = { ...document.nodes, [id]: { ...document.nodes[id], id, files: shown } };
  return { ...document, nodes, omitted: files.length - shown.length || undefined };
}

/** Leaves out nodes and links until the reply fits. `cursor` reads the whole map from its start. */
export function within(
  document: PrunedDocument,
  maxLength: number,
  cursor: string,
): PrunedDocument {
  if (JSON.stringify(document).length <= maxLength) return document;
  const cut: PrunedDocument = { ...document, nodes: {}, links: [], cursor };
  let room = maxLength - JSON.stringify(cut).length - 30;
  const fits = (value: { id?: string }): boolean => {
    room -= JSON.stringify(value).length + value.id!.length + 4;
    if (room < 0) cut.omitted = (cut.omitted ?? 0) + 1;
    return room >= 0;
  };
  for (const [id, { children: _children, ...node }] of Object.entries(document.nodes)) {
    if (fits(node)) cut.nodes[id] = node;
  }
  cut.links = document.links?.filter(fits);
  return cut;
}

export function brief({ id, label, type, status }: NodeFields): PrunedNode {
  return { id, label, type, status };
}

function briefTouch({ path, action, previousPath, mark, unsure }: FileTouch): Partial<FileTouch> {
  return { path, action, previousPath, mark, unsure };
}
