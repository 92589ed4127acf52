import type { Mark, Profile } from "@x/homeostasis";
import { safeLine } from "@x/text";
import type { ReactNode } from "react";

const SHAPES = {
  good: "M5 1 9.5 9h-9z",
  bad: "M5 9 .5 1h9z",
  neutral: "M5 2a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
};

export type Tone = keyof typeof SHAPES;

/** By the event's severity in the profile. Any other write, such as an injection, is neutral. */
export function toneOf({ events }: Profile, kind: string): Tone {
  const severity = events[kind]?.severity ?? 0;
  if (severity === 0) return "neutral";
  return severity > 0 ? "good" : "bad";
}

export function Glyph({ tone, left }: { tone: Tone; left?: string }): ReactNode {
  return (
    <svg className={`glyph ${tone}`} style={{ left }} viewBox="0 0 10 10" aria-hidden="true">
      <path d={SHAPES[tone]} />
    </svg>
  );
}

/** Control characters are spelled out, and right-to-left text cannot reorder what is around it. */
export function UserText({ text }: { text: string }): ReactNode {
  return <bdi>{safeLine(text)}</bdi>;
}

/** `isBrief` cuts the context to one line. */
export function MarkLine(props: {
  mark: Mark;
  profile: Profile;
  when: string;
  isBrief?: boolean;
}): ReactNode {
  const { mark, profile, when, isBrief } = props;
  return (
    <div className={isBrief ? "mark-line brief" : "mark-line"}>
      <Glyph tone={toneOf(profile, mark.kind)} />
      <b>
        <UserText text={mark.kind} />
      </b>
      <span className="when muted">{when}</span>
      {mark.context && (
        <p className={isBrief ? "context muted truncate" : "context muted"}>
          <UserText text={mark.context} />
        </p>
      )}
    </div>
  );
}

/** Marks have no ids, and two may be alike in everything, so those of one time are numbered. */
export function withKeys(marks: Mark[]): [key: string, mark: Mark][] {
  let twins = 0;
  return marks.map((mark, index) => {
    twins = marks[index - 1]?.at === mark.at ? twins + 1 : 0;
    return [`${mark.at} ${twins}`, mark];
  });
}
