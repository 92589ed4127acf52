import { unknownName } from "../input.ts";
import { coding } from "./coding.ts";
import { focus } from "./focus.ts";
import { kira } from "./kira.ts";
import { pad } from "./pad.ts";
import type { Profile } from "./types.ts";

export const profiles = { kira, focus, pad, coding };

/** A bundled profile, by its key in `profiles` or by its own name (`kira-v1`). */
export function bundledProfile(wanted: string): Profile {
  const found = Object.entries(profiles).find(
    ([key, profile]) => key === wanted || profile.name === wanted,
  );
  if (!found) throw unknownName("profile", wanted, Object.keys(profiles));
  return found[1];
}
