// The two checks, from what a caller gives to the layers that answer.
import { redact } from "@x/secrets/redact";
import { readCode } from "../code/features.ts";
import { withLineFeeds } from "../code/lines.ts";
import { parseDiff } from "../code/unified-diff.ts";
import { LIMITS, requireCode, requireWithin } from "../limits.ts";
import type { Alarm } from "../reflex/alarm.ts";
import type { Origin, View } from "../store/view.ts";
import { alarmsOfDiff, alarmsOfEdit } from "./changes.ts";
import { type Verdict, verdictOf } from "./verdict.ts";

export function checkText(view: View, text: string, origin: Origin): Promise<Verdict> {
  requireCode("The code", text, LIMITS.file);
  const code = withLineFeeds(text);
  const hunks = parseDiff(code);
  return view.read((layers) => {
    const scope = view.scope(origin);
    if (!hunks) return layers.verdict(scope, readCode(redact(code), scope.dialect));
    return verdictOf(layers.alarms(scope, (ledger, own) => alarmsOfDiff(ledger, own, hunks)));
  });
}

export function checkChange(
  view: View,
  change: Origin & { before: string; after: string },
): Promise<Alarm[]> {
  requireWithin("The file", Math.max(change.before.length, change.after.length), LIMITS.file);
  const [before, after] = [withLineFeeds(change.before), withLineFeeds(change.after)];
  return view.read((layers) =>
    layers.alarms(view.scope(change), (ledger, own) => alarmsOfEdit(ledger, own, before, after)),
  );
}
