/** The events that a map is kept from. */
export const MAPPED_KINDS = [
  "start",
  "prompt",
  "plan",
  "tool",
  "edit",
  "command",
  "stop",
  "end",
] as const;

export type MappedKind = (typeof MAPPED_KINDS)[number];
