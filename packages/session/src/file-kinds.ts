import { isCodePath, isSourcePath } from "@x/flylsh";

/** `other` is config, manifests, data, and code that the project's people did not write. */
export type FileKind = "source" | "test" | "document" | "other";

const DOCUMENT =
  /\.(?:mdx?|markdown|rst|adoc)$|(?:^|\/)(?:changelog|changes|history|news|readme|license|authors|contributors)(?:\.txt)?$|^(?:docs?|www|website|news|changelog\.d)\//i;
const TEST_DATA =
  /\.(?:snap|golden|ambr)$|(?:^|\/)(?:tests?|__tests__|specs?|testdata|_*fixtures?_*|__snapshots__)\//;
/** Settings that are written in a programming language. */
const SETTINGS =
  /(?:^|\/)(?:[\w.-]+\.conf(?:ig)?\.[cm]?[jt]s|\.\w+rc\.[cm]?js|setupTests\.\w+|(?:setup|noxfile)\.py|build\.rs)$/;

/** What a file is, by its path from the top of its working tree. */
export function kindOfFile(path: string): FileKind {
  if (SETTINGS.test(path)) return "other";
  if (isSourcePath(path)) return "source";
  // A test may compare with a document.
  if (TEST_DATA.test(path)) return "test";
  if (DOCUMENT.test(path)) return "document";
  return isCodePath(path) ? "test" : "other";
}

/** What a check leaves behind, such as a report, is nobody's change to the code. */
export function isLeftByCheck({ path, isOfCheck }: { path: string; isOfCheck?: boolean }): boolean {
  return isOfCheck === true && kindOfFile(path) === "other";
}
