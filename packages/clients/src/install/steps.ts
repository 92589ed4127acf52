/** What installing or uninstalling does about one server, the hooks or the skill, in one file. */
export interface Step {
  /** A server's name, `hooks` or `skill`. */
  name: string;
  action:
    | "add"
    | "update"
    | "unchanged"
    /** Someone else's entry has the name, and stays. */
    | "conflict"
    /** Someone else's file has the name, and stays even under `--force`. */
    | "blocked"
    /** Someone else's entry makes way, until we are uninstalled. */
    | "replace"
    | "remove"
    /** Ours goes, and the entry that it replaced comes back. */
    | "restore"
    /** The entry is left in place, though it was due to be removed. */
    | "keep";
  /** The command line that is written, or removed. */
  command?: string;
  /** The command line or URL of someone else's entry, with secrets redacted. */
  other?: string;
  reason?: string;
}
