import { runGit } from "./git.ts";

export interface DefaultBranch {
  tip: string;
  /** It is a remote's branch, as last fetched. Otherwise anyone who can commit here moves it. */
  isUpstream: boolean;
}

const NAMES = ["main", "master", "trunk", "develop"];
/** In order of preference. git has no other record of which branch is the default. */
const REFS = [
  ...["origin", "*"].flatMap((remote) =>
    ["HEAD", ...NAMES].map((name) => `refs/remotes/${remote}/${name}`),
  ),
  ...NAMES.map((name) => `refs/heads/${name}`),
];

/** The branch that work is merged into, if one can be told. Asks no remote. */
export async function defaultBranchOf(root: string): Promise<DefaultBranch | undefined> {
  const listing = await runGit(root, [
    "for-each-ref",
    "--format=%(objectname) %(refname)",
    ...REFS,
  ]);
  const rankOf = (ref: string) =>
    REFS.indexOf(ref.replace(/^(refs\/remotes\/)(?!origin\/)[^/]+/, "$1*"));
  const [best] = [...listing.matchAll(/^(\w+) (.+)$/gm)]
    .map(([, tip, ref]) => ({ tip: tip!, ref: ref! }))
    .filter(({ ref }) => rankOf(ref) >= 0)
    .sort((a, b) => rankOf(a.ref) - rankOf(b.ref));
  return best && { tip: best.tip, isUpstream: best.ref.startsWith("refs/remotes/") };
}

/** The latest commit that leads to both, if git has one. */
export async function mergeBase(root: string, a: string, b: string): Promise<string | undefined> {
  const args = ["merge-base", "--end-of-options", a, b];
  return (await runGit(root, args, { okCodes: [1, 128] })).trim() || undefined;
}
