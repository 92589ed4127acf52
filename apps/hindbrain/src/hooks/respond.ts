import type { HookEvent, HookReply } from "@x/clients/hooks";
import { logError } from "../storage/error-log.ts";
import { collect, post } from "../storage/mailbox.ts";
import { brief, unreadComments } from "./context.ts";
import { checkEdits, logEdits } from "./edit.ts";
import { mayBeTestRun } from "./may-be-test-run.ts";
import { Visit } from "./visit.ts";

/** What the four faculties make of one event, whichever client it came from. */
export async function respond(event: HookEvent, { block }: { block: boolean }): Promise<HookReply> {
  const visit = new Visit(event, logError);
  try {
    const denies = block && event.canDeny;
    const news = await react(visit, event, denies);
    if (news && denies) return { deny: news };
    if (event.acceptsContext) return { context: await gatherContext(visit, event, news) };
    if (news) post(event.agent, { kind: "text", text: news });
    return {};
  } finally {
    await visit.close();
  }
}

async function react(visit: Visit, event: HookEvent, denies: boolean): Promise<string | undefined> {
  switch (event.kind) {
    case "before-edit":
      return visit.attempt("checking an edit", () => checkEdits(visit, event, denies));
    case "after-edit":
      await visit.attempt("logging an edit", () => logEdits(visit, event));
      return visit.attempt("checking an edit", () => checkEdits(visit, event, false));
    case "command":
      if (!mayBeTestRun(event)) return undefined;
      return visit.attempt("reading a test run", async () =>
        (await import("./command.ts")).onCommand(visit, event),
      );
    case "before-compaction":
      // These clients have no event afterwards, so the brief goes with whatever comes next.
      if (await visit.isFirst(event.deliveryId)) post(event.agent, { kind: "brief" });
      return undefined;
    default:
      return undefined;
  }
}

async function gatherContext(
  visit: Visit,
  event: HookEvent,
  news: string | undefined,
): Promise<string> {
  const mail = collect(event.agent);
  const starts = event.kind === "start" || event.kind === "after-compaction";
  const wantsBrief =
    mail.some(({ kind }) => kind === "brief") ||
    (starts && (await visit.isFirst(event.deliveryId)));
  const parts = [
    ...mail.map((item) => item.kind === "text" && item.text),
    news,
    wantsBrief && (await brief(visit, event.folder)),
    await visit.attempt("reading comments", () => unreadComments(visit, event.folder)),
  ];
  return [...new Set(parts.filter(Boolean))].join("\n\n");
}
