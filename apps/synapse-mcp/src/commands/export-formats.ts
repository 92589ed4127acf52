export const EXPORT_FORMATS = [
  "json",
  "markdown",
  "mermaid",
  "mermaid-flowchart",
  "text",
  "html",
] as const;
