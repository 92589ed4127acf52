import type { EventKind } from "../events.ts";
import type { Watcher } from "../watcher.ts";
import { cautionOnEdit } from "./caution-on-edit.ts";
import { deliverComments } from "./deliver-comments.ts";
import { keepMap } from "./keep-map.ts";
import { learnFix } from "./learn-fix.ts";
import { learnHistory } from "./learn-history.ts";
import { noticeLoop } from "./notice-loop.ts";
import { resume } from "./resume.ts";
import { takeCheckpoints } from "./take-checkpoints.ts";
import { warnOnEdit } from "./warn-on-edit.ts";
import { warnOnShellEdit } from "./warn-on-shell-edit.ts";

/** @internal In the order in which they run. */
export const WATCHERS: readonly Watcher[] = [
  warnOnEdit,
  cautionOnEdit,
  takeCheckpoints,
  warnOnShellEdit,
  noticeLoop,
  learnFix,
  keepMap,
  resume,
  deliverComments,
  learnHistory,
];

/** The kinds of event that some watcher needs, which is what a client should be asked to send. */
export const WANTED_EVENTS: ReadonlySet<EventKind> = new Set(WATCHERS.flatMap(({ on }) => on));
