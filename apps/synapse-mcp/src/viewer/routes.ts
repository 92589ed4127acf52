import type { Operation } from "@x/mindmap";
import type { MindmapStore } from "@x/mindmap/node";
import { HttpError, type WebRequest } from "@x/server-kit/web";
import { errorCode, errorMessage } from "@x/store/errors";

/** Logging files and mapping the architecture stay the agent's own account. */
const PERSONS_OPERATIONS: Operation["op"][] = [
  "addNode",
  "updateNode",
  "moveNode",
  "setStatus",
  "comment",
  "removeNode",
  "restoreNode",
];

type Route = (request: WebRequest) => Promise<unknown>;

export function viewerRoutes(store: MindmapStore): Record<string, Route> {
  const routes: Record<string, Route> = {
    "GET /api/mindmaps": async ({ query }) =>
      (await store.list({ search: query.get("search") ?? undefined, includeMembers: true })).rows,

    "GET /api/unreadable": async () => (await store.list({ limit: 0 })).unreadable,

    "GET /api/mindmaps/:id": ({ params, query }) =>
      store.get(params.id!, { at: wholeNumber(query, "at") }),

    "GET /api/mindmaps/:id/entries": ({ params, query }) =>
      store.entries(params.id!, { after: wholeNumber(query, "after") }),

    "GET /api/mindmaps/:id/diffs": ({ params, query }) =>
      store.diffs(params.id!, {
        nodeId: query.get("nodeId") ?? undefined,
        path: query.get("path") ?? undefined,
        net: query.has("net"),
      }),

    "POST /api/mindmaps/:id/edit": async ({ params, body }) => {
      const operation = body as Operation;
      if (!PERSONS_OPERATIONS.includes(operation?.op)) {
        throw new HttpError(400, `op must be one of ${PERSONS_OPERATIONS.join(", ")}.`);
      }
      const { entry, nodeId, warnings } = await store.edit(params.id!, operation, {
        actor: "person",
      });
      return { entry, nodeId, warnings };
    },

    "POST /api/sync-git": async ({ body }) => {
      const { mindmapId, workspacePath } = aboutMap(body);
      const stored = (await store.status(mindmapId)).workspacePath;
      if (workspacePath && workspacePath !== stored) {
        throw new HttpError(400, "The viewer syncs only the workspace that the map already has.");
      }
      return { mindmapId, fileCount: (await store.sync(mindmapId)).files.length };
    },

    "POST /api/archive": async ({ body }) => {
      const { mindmapId, archived } = aboutMap(body);
      await store.edit(
        mindmapId,
        { op: "archive", archived: archived as boolean },
        { actor: "person" },
      );
      return { mindmapId, archived };
    },

    "POST /api/delete": async ({ body }) => {
      const { mindmapId, confirm } = aboutMap(body);
      if (confirm !== true)
        throw new HttpError(400, "confirm must be true: this cannot be undone.");
      await store.delete(mindmapId);
      return { mindmapId, deleted: true };
    },
  };
  return Object.fromEntries(
    Object.entries(routes).map(([pattern, route]) => [
      pattern,
      (request) => route(request).catch(asHttpError),
    ]),
  );
}

function asHttpError(error: unknown): never {
  throw errorCode(error) === "unknown_mindmap" ? new HttpError(404, errorMessage(error)) : error;
}

function aboutMap(body: unknown): { mindmapId: string } & Record<string, unknown> {
  const fields = Object(body);
  if (typeof fields.mindmapId === "string") return fields;
  throw new HttpError(400, "The body must be a JSON object with a mindmapId.");
}

function wholeNumber(query: URLSearchParams, name: string): number | undefined {
  const text = query.get(name);
  if (text === null) return undefined;
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new HttpError(400, `${name} must be a whole number.`);
}
