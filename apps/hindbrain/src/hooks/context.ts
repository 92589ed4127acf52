// What the map and the state have to tell an agent.
import { unreadLines } from "@x/mindmap";
import { findProject } from "@x/workspace/project";
import { mayHaveComments } from "./may-have-comments.ts";
import type { Visit } from "./visit.ts";

const MAX_COMMENTS_LENGTH = 2000;

/** Where the work stands, and the state if it is not normal. Empty if there is neither. */
export async function brief(visit: Visit, folder: string): Promise<string> {
  const plan = await visit.attempt("reading the map", async () => {
    const maps = await visit.maps();
    const map = await maps.current(folder);
    return (
      map &&
      !map.finished &&
      `Hindbrain: this project's map, as last recorded.\n${await maps.resume(map.id)}`
    );
  });
  const state = await visit.attempt("reading the state", async () => {
    const { text, normal } = (await visit.state(findProject(folder))).prompt();
    return !normal && text;
  });
  return [plan, state].filter(Boolean).join("\n\n");
}

/** What a person has said or changed in the viewer. Each is told once. */
export async function unreadComments(visit: Visit, folder: string): Promise<string | undefined> {
  if (!mayHaveComments(folder)) return undefined;
  const maps = await visit.maps();
  const map = await maps.current(folder);
  if (!map) return undefined;
  const unread = await maps.takeUnread(map.id, { maxLength: MAX_COMMENTS_LENGTH });
  if (unread.messages.length === 0) return undefined;
  return [`Hindbrain: news on map ${map.id}.`, ...unreadLines(unread)].join("\n");
}
