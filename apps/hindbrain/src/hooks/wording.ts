// What the hooks say to a model. It is stated as fact, since an order would read like an
// injection. Remembered text may come from anyone's commit, so it is bounded and quoted.
import type { Alarm } from "@x/flylsh/node";
import type { Operation } from "@x/harness";
import { clip, oneLine, plural, terminalSafe } from "@x/store/text";

export type PlacedAlarm = Alarm & { file: string };

const MAX_ALARMS = 3;
const MAX_FIX_LINES = 10;

export function describeAlarms(alarms: PlacedAlarm[], isDenied: boolean): string {
  const shown = alarms.slice(0, MAX_ALARMS).map(describeAlarm);
  if (alarms.length > shown.length)
    shown.push(`The edit raises ${plural(alarms.length - shown.length, "more alarm")}.`);
  if (isDenied)
    shown.push(
      `The edit was not made. If it is intended, the user can allow it with: hindbrain calyx dismiss ${alarms[0]!.lessonId}`,
    );
  return shown.join("\n");
}

function describeAlarm({ file, line, lessonId, error, fix }: PlacedAlarm): string {
  const what = fix ? "a bug that was fixed before" : "code that failed before";
  const lines = [
    `Hindbrain: this edit brings back ${what}, at ${clip(oneLine(file), 200)}:${line} (lesson ${lessonId}).`,
  ];
  if (error) lines.push(`What broke, as recorded: ${JSON.stringify(clip(oneLine(error), 240))}`);
  if (fix) {
    const fixLines = fix.split(/\r\n?|[\n\u2028\u2029]/);
    const quoted = fixLines.slice(0, MAX_FIX_LINES).map((text) => `> ${clip(text, 160)}`);
    lines.push(
      "The fix that worked, as recorded:",
      ...quoted,
      ...(fixLines.length > MAX_FIX_LINES ? ["> …"] : []),
    );
  }
  return terminalSafe(lines.join("\n"));
}

export function describeLoop(evidence: string, { id, title, steps }: Operation): string {
  return [
    `Hindbrain: this looks like a loop. ${evidence}`,
    `A procedure that fits is "${title}" (${id}):`,
    ...steps.map((step, at) => `${at + 1}. ${step}`),
  ].join("\n");
}
