import type { ChangeKind, FileTouch } from "@x/mindmap";
import type { Tone } from "./kinds.tsx";

export const CHANGE_TONES: Record<ChangeKind, Tone> = {
  add: "good",
  modify: "plain",
  fix: "warn",
  refactor: "plain",
  rename: "plain",
  remove: "bad",
  test: "plain",
};

export const UNSURE = {
  name: "author unsure",
  meaning: "Someone else changed this file at the same time, so some of this may be theirs.",
};

export const MARKS: Record<NonNullable<FileTouch["mark"]>, { name: string; meaning: string }> = {
  unlogged: { name: "unlogged", meaning: "This file changed, and the agent never said so." },
  unconfirmed: {
    name: "never happened",
    meaning: "The agent logged this edit, but git saw no change.",
  },
};
