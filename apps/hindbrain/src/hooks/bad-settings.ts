import type { Notice, SessionEvent } from "@x/session";
import { errorCode, errorMessage } from "@x/store/errors";

/** Damaged settings stop all the hooks' work, so the person is told at the end of each turn. */
export function badSettingsNotices(error: unknown, events: SessionEvent[]): Notice[] {
  const isStop = events.some(({ kind }) => kind === "stop");
  if (!isStop || errorCode(error) !== "bad_settings") return [];
  const text = `Hindbrain is not checking or recording this work. ${errorMessage(error)}`;
  return [{ kind: "receipt", to: "person", text }];
}
