import { openSessions, type Sessions, type SessionsOptions } from "@x/session/node";
import { readSettings } from "@x/store/settings";
import { startInBackground } from "./background.ts";
import { logError } from "./error-log.ts";

interface Choices {
  /** `hook --block`, which wins over the settings. */
  block?: boolean;
  onError?: SessionsOptions["onError"];
  staysOpen?: boolean;
}

/** The session library, on the stores and settings that the servers use. */
export function openOurSessions({ block, onError = logError, staysOpen }: Choices = {}): Sessions {
  const settings = readSettings(process.env);
  return openSessions({
    folder: settings.get("hooksFolder"),
    lessonsFolder: settings.get("lessonsFolder"),
    mapsFolder: settings.get("mapsFolder"),
    stateFolder: settings.get("stateFolder"),
    deadlineMs: settings.get("deadline"),
    onError,
    staysOpen,
    learnElsewhere: ({ root }) => startInBackground("learn-in-background", root),
    settings(project, client) {
      // Read again, because a server outlives a change to them.
      const current = readSettings(process.env);
      return {
        block: block || current.get("block", { project, client }),
        record: current.get("record", { project }),
        cautions: current.get("cautions", { project }),
        learn: current.get("learn", { project }),
        codingProfile: current.get("codingProfile", { project }),
      };
    },
  });
}
