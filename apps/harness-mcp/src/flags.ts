/** The options that every command takes. */
export type Flags = {
  /** Absolute paths. */
  library?: string[];
  json?: boolean;
};
