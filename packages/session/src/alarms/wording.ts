// What is said to a model. It is stated as fact, since an order would read like an injection.
// Remembered text may come from anyone's commit, so it is bounded and quoted.
import type { Alarm } from "@x/flylsh";
import { clip, oneLine, plural, terminalSafe } from "@x/text";
import type { Project } from "@x/workspace/project";
import type { Finding } from "../watcher.ts";

export type PlacedAlarm = Alarm & { file: string; project: Project; checkpoint?: number };

export type Occasion = "denied" | "edit" | "shell";

const MAX_ALARMS = 3;
const MAX_FIX_LINES = 10;

export function findingsOf(alarms: PlacedAlarm[], occasion: Occasion): Finding[] {
  const shown = alarms.slice(0, MAX_ALARMS);
  return shown.map((alarm, index) => {
    const isLast = index === shown.length - 1;
    const rest = isLast ? alarms.slice(MAX_ALARMS) : [];
    const closing = [
      ...(rest.length > 0 ? [`The edit raises ${plural(rest.length, "more alarm")}.`] : []),
      ...(isLast && occasion === "denied"
        ? [
            `The edit was not made. If it is intended, the user can allow it with: hindbrain dismiss ${shown[0]!.lessonId}`,
          ]
        : []),
    ];
    const text = (...middle: string[]): string =>
      terminalSafe([opening(alarm, occasion), ...middle, ...closing].join("\n"));
    const pointer = `What broke, and the fix: hindbrain calyx show ${alarm.lessonId}`;
    return {
      kind: "alarm",
      to: "agent",
      text: text(...quotedError(alarm), ...quotedFix(alarm), ...quotedTest(alarm)),
      textWithoutCode: text(...quotedError(alarm).filter((line) => !/[<>]/.test(line)), pointer),
      effect: occasion === "denied" ? "deny" : undefined,
      project: alarm.project,
      about: {
        subject: `${alarm.file}:${alarm.line}`,
        path: alarm.file,
        ids: [alarm, ...rest].map(({ lessonId }) => lessonId),
        checkpoint: alarm.checkpoint,
      },
    };
  });
}

function opening(alarm: PlacedAlarm, occasion: Occasion): string {
  const { file, line, lessonId, fix, isGuess, isInferred } = alarm;
  const edit = occasion === "shell" ? "a change made through the shell" : "this edit";
  const what = fix && !isGuess ? "a bug that was fixed before" : "code that failed before";
  const does = isInferred ? "undoes what looks like an earlier repair" : `brings back ${what}`;
  return `Hindbrain: ${edit} ${does}, at ${clip(oneLine(file), 200)}:${line} (lesson ${lessonId}).`;
}

function quotedError({ error, isInferred }: Alarm): string[] {
  const what = isInferred ? "Its commit's subject" : "What broke, as recorded";
  return error ? [`${what}: ${JSON.stringify(clip(oneLine(error), 240))}`] : [];
}

function quotedTest({ test }: Alarm): string[] {
  return test ? [`Its test: ${JSON.stringify(clip(oneLine(test.name), 120))}`] : [];
}

function quotedFix({ fix, isGuess }: Alarm): string[] {
  if (!fix) return [];
  const lines = fix.split(/\r\n?|[\n\u2028\u2029]/);
  return [
    isGuess ? "A guess at the fix, from what passed next:" : "The fix that worked, as recorded:",
    ...lines.slice(0, MAX_FIX_LINES).map((text) => `> ${clip(text, 160)}`),
    ...(lines.length > MAX_FIX_LINES ? ["> …"] : []),
  ];
}
