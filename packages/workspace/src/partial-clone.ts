// A partial clone fetches each missing file as it is asked for. No call of ours does that, and this
// is the one way in which we fetch at all.
import { blobsAtHand, lines } from "./blobs.ts";
import { runGit } from "./git.ts";

/** The remote that has what this clone lacks. Undefined for a whole clone. */
export async function promisorOf(root: string): Promise<string | undefined> {
  const names = "^(remote\\..*\\.promisor|extensions\\.partialclone)$";
  const settings = await runGit(root, ["config", "--get-regexp", names], { okCodes: [1] });
  const found = /^remote\.(.*)\.promisor true$|^extensions\.partialclone (.*)$/m.exec(settings);
  return found?.[1] ?? found?.[2];
}

export async function missingBlobs(root: string, ids: readonly string[]): Promise<string[]> {
  const atHand = await blobsAtHand(root, ids);
  return [...new Set(ids)].filter((id) => !atHand.has(id));
}

/** In one batch, and as git itself would: no ref moves. */
export async function fetchBlobs(
  root: string,
  remote: string,
  ids: readonly string[],
): Promise<void> {
  const options =
    "--no-tags --no-write-fetch-head --recurse-submodules=no --filter=blob:none --stdin";
  await runGit(root, ["fetch", ...options.split(" "), "--end-of-options", remote], {
    config: ["fetch.negotiationAlgorithm=noop", "maintenance.auto=false", "gc.auto=0"],
    input: lines(ids),
    mayFetch: true,
  });
}
