import { runGit } from "@x/workspace/git";
import { isCodePath } from "../code/source-files.ts";
import type { Repository } from "../history/repository.ts";

const NAMED_AS_TEST =
  /(?:^|[/._-])tests?\.\w+$|[._-](?:spec|test-d|tst|cy|e2e)\.(?:[cm]?[jt]sx?|rb)$|(?:^|\/)test[_-][^/]+$|[a-z\d](?:Tests?|Spec|IT)\.\w+$|(?:^|\/)tests?\/(?:.*\/)?(?:Test[A-Z]|spec_)\w*\.\w+$/;
/** The runners of these languages take any file in such a folder. */
const IN_TEST_FOLDER = /(?:^|\/)(?:tests?|__tests__|specs?)\/.*\.(?:[cm]?[jt]sx?|rs|sh|c|cc|cpp)$/;
const SUPPORT =
  /(?:^|\/)_*(?:fixtures?|testdata|mocks|snapshots)_*\/|(?:^|\/)(?:test|spec)_(?:helper|case)\.rb$|\.d\.ts$/;
const HELPER = /(?:^|\/)(?:helpers?|support|utils?|common|setup|mod)(?:\/|\.\w+$)/;

/** Whether a test runner would take this file, going by its path. */
export function isTestFile(path: string): boolean {
  if (!isCodePath(path) || SUPPORT.test(path)) return false;
  return NAMED_AS_TEST.test(path) || (IN_TEST_FOLDER.test(path) && !HELPER.test(path));
}

/** Those that git tracks. Finding new ones would take a walk of the tree, and a change names them. */
export async function trackedTestFiles({ root, signal }: Repository): Promise<string[]> {
  const listing = await runGit(root, ["ls-files", "-z"], { signal });
  return listing.split("\0").filter(isTestFile);
}
