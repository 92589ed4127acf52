import { type Mode, printInjection, type Slot } from "@x/harness-client";

/** A short procedure that prevents one named failure with one named method. */
export interface Operation {
  /** `<mode>/<name>`, such as `code/expand-contract`. */
  id: string;
  mode: Mode;
  title: string;
  domain: string;
  method: string;
  /** The failure that it prevents. */
  failure: string;
  when: string;
  notFor: string;
  kinds: string[];
  /** The procedure, one entry a step, without numbers. */
  steps: string[];
  /** The text of the five slots that follow the procedure. */
  sections: Record<Exclude<Slot, "procedure">, string>;
  /** Queries that should find it. They are indexed, and never served. */
  examples: string[];
  /** Words and short phrases that signal its problem. They too are indexed, and never served. */
  cues: string[];
}

/** The operation as an agent reads it: six labelled sections. */
export function toInjection({ mode, steps, sections }: Operation): string {
  return printInjection(mode, { procedure: numberSteps(steps), ...sections });
}

export function numberSteps(steps: readonly string[]): string {
  return steps.map((step, index) => `Step ${index + 1}: ${step}`).join("\n");
}
