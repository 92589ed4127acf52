import { tagSafe } from "@x/text/tags";
import type { Notice, SessionEvent } from "./events.ts";
import type { Session } from "./session.ts";
import type { Finding } from "./watcher.ts";

/** What one event's watchers have to say. What cannot go with this event waits in the log. */
export class Reply {
  readonly #notices: Notice[] = [];
  #isSent = false;

  constructor(
    private readonly event: SessionEvent,
    private readonly session: Session,
  ) {}

  add({ about, project = this.session.project, ...found }: Finding): void {
    const { event, session } = this;
    const notice = found.to === "agent" ? withoutTags(found) : found;
    // Too late to come before the edit. The edit's own event will find it again.
    if (this.#isSent && event.kind === "before-edit") return;
    const { effect, ...plain } = notice;
    const goesNow =
      !this.#isSent && (notice.to === "person" || effect !== undefined || this.#isHeard());
    if (goesNow) this.#notices.push(notice);
    const waiting = !goesNow && notice.to === "agent" ? plain : undefined;
    const record = {
      kind: notice.kind,
      to: notice.to,
      effect: goesNow ? effect : undefined,
      ...about,
    };
    session.log.append("notice", record, { project, waiting });
  }

  send(onError: (error: unknown) => void): Notice[] {
    this.#isSent = true;
    if (!this.#isHeard() || this.#has("deny")) return this.#notices;
    try {
      return [...this.session.log.takeWaiting(), ...this.#notices];
    } catch (error) {
      // The waiting notices stay in the log. This event's own must still go out, since a comment
      // among them is already marked as delivered.
      onError(error);
      return this.#notices;
    }
  }

  /** An agent that has stopped hears nothing, unless it is made to go on. */
  #isHeard(): boolean {
    const { kind, isHeard } = this.event;
    return this.#has("continue") || (isHeard !== false && kind !== "stop" && kind !== "end");
  }

  #has(effect: Notice["effect"]): boolean {
    return this.#notices.some((notice) => notice.effect === effect);
  }
}

/** Every notice quotes someone: a commit, a test's output, a comment or a map. */
function withoutTags({ text, textWithoutCode, ...rest }: Notice): Notice {
  const plain = textWithoutCode === undefined ? {} : { textWithoutCode: tagSafe(textWithoutCode) };
  return { ...rest, text: tagSafe(text), ...plain };
}
