/** Something that a parser had to guess at or leave out. Parsers report these and never throw. */
export interface Diagnostic {
  code:
    | "missing_section"
    | "repeated_section"
    | "unknown_label"
    | "unlabelled_text"
    | "truncated"
    | "unclosed_bracket"
    | "missing_arrow"
    | "stray_arrow"
    | "orphan_label"
    | "repeated_node"
    | "unknown_target";
  message: string;
}

/** Plain JavaScript may hand a parser the field that a response lacked. That reads as no text. */
export function asText(input: unknown): string {
  return typeof input === "string" ? input : "";
}

/** Enough of a text to find it by. */
export function excerpt(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
