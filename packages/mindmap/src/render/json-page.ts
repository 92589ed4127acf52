import { clip } from "@x/text";
import { type MapNode, type Mindmap, walk } from "../document.ts";
import type { Page, PageRequest } from "./lines.ts";

const CHILDREN_PER_PIECE = 100;

/** A part of a document. A node cut by the end of a page goes on under the same id on the next. */
type DocumentPart = Omit<Mindmap, "nodes"> & { nodes: Record<string, Partial<MapNode>> };

interface Piece {
  value: unknown;
  /** Characters that it costs beyond its own JSON. */
  overhead: number;
  put(part: DocumentPart, value: never): void;
}

/** The document's header, then as many of its nodes, links and activity as fit, in that order. */
export function pageOfDocument(map: Mindmap, request: PageRequest): Page<DocumentPart> {
  const { offset = 0, maxLength } = request;
  const content: DocumentPart = {
    ...map,
    checks: undefined,
    nodes: {},
    links: [],
    activityLog: [],
  };
  // Room for the id and arrays of a node that began on the page before.
  const room = maxLength - JSON.stringify(content).length - 300;
  let length = 0;
  let index = 0;
  for (const { value, overhead, put } of pieces(map)) {
    if (index++ < offset) continue;
    const added = JSON.stringify(value).length + overhead;
    if (length > 0 && length + added > room) return { content, next: index - 1 };
    put(content, (added > room ? shortened(value, room - overhead) : value) as never);
    length += added;
  }
  return { content };
}

function* pieces(map: Mindmap): Generator<Piece> {
  if (map.checks) {
    const put = (part: DocumentPart, checks: never): void => void Object.assign(part, { checks });
    yield { value: map.checks, overhead: 10, put };
  }
  for (const { node } of walk(map)) {
    const { id, files, children, comments, runs, flags, commits, ...fields } = node;
    const nodeIn = (part: DocumentPart): Partial<MapNode> => {
      if (!Object.hasOwn(part.nodes, id)) part.nodes[id] = { id, files: [], children: [] };
      return part.nodes[id]!;
    };
    yield {
      value: { id, ...fields, files: [], children: [] },
      overhead: id.length + 4,
      put(part, value) {
        part.nodes[id] = value;
      },
    };
    for (let start = 0; start < children.length; start += CHILDREN_PER_PIECE) {
      const ids = children.slice(start, start + CHILDREN_PER_PIECE);
      yield { value: ids, overhead: 0, put: (part) => nodeIn(part).children!.push(...ids) };
    }
    for (const [list, items] of Object.entries({ comments, runs, flags, commits })) {
      const put = (part: DocumentPart, value: never): void => {
        const lists = nodeIn(part) as Record<string, unknown[]>;
        lists[list] = [...(lists[list] ?? []), value];
      };
      for (const value of items ?? []) yield { value, overhead: 15, put };
    }
    for (const touch of files) {
      yield { value: touch, overhead: 1, put: (part, value) => nodeIn(part).files!.push(value) };
    }
  }
  for (const link of map.links) {
    yield { value: link, overhead: 1, put: (part, value) => part.links.push(value) };
  }
  for (const line of map.activityLog) {
    yield { value: line, overhead: 1, put: (part, value) => part.activityLog.push(value) };
  }
}

/** One object too large for any page, with its strings and lists cut, and `truncated` set. */
function shortened(value: unknown, maxLength: number): unknown {
  for (let size = 8_192; ; size /= 2) {
    const json = JSON.stringify({ ...(value as object), truncated: true }, (_key, part) => {
      if (typeof part === "string") return clip(part, Math.max(size, 100));
      return Array.isArray(part) ? part.slice(0, size / 16) : part;
    });
    if (json.length <= maxLength || size < 16) return JSON.parse(json);
  }
}
