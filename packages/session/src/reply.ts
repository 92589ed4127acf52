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

  add({ about, project = this.session.project, ...notice }: Finding): void {
    const { event, session } = this;
    // Too late to come before the edit. The edit's own event will find it again.
    if (this.#isSent && event.kind === "before-edit") return;
    const { effect, ...plain } = notice;
    const goesNow =
      !this.#isSent && (notice.to === "person" || effect !== undefined || event.isHeard !== false);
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

  send(): Notice[] {
    this.#isSent = true;
    const isHeard =
      this.event.isHeard !== false || this.#notices.some(({ effect }) => effect === "continue");
    const isDenied = this.#notices.some(({ effect }) => effect === "deny");
    return [...(isHeard && !isDenied ? this.session.log.takeWaiting() : []), ...this.#notices];
  }
}
