import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { askGit } from "./ask-git.ts";
import { stampOf } from "./marks.ts";
import { realPath, repositoryAt, type WorkTree } from "./work-tree.ts";

/** Where a repository's history comes from. */
export interface Remote {
  kind: "network" | "local" | "missing";
  /** `host/owner/name` on a network; else the stamp of the repository, or its path if it is gone. */
  address: string;
  name: string;
}

export interface Origin {
  remote: Remote | undefined;
  /** It fetches one branch, which may share no commit with the others. */
  isOneBranch: boolean;
}

/** Many projects begin as a clone of such a repository, and never change their remote. */
const STARTER = /(?<![a-z])(starter|template|boilerplate|skeleton|scaffold)s?(?![a-z])/;
const MAX_HOPS = 5;

/** Undefined if git cannot say. A clone of a clone on this machine has the first one's remote. */
export function readOrigin(
  tree: Pick<WorkTree, "mainRoot" | "commonDir">,
  hops = 0,
): Origin | undefined {
  const file = join(tree.commonDir, "config");
  const args = ["config", "--file", file, "--null", "--get-regexp", "^remote\\."];
  const config = askGit(tree.commonDir, args);
  if (config === undefined) return undefined;
  const entries = config.split("\0").map((entry) => entry.split("\n"));
  const names = new Set(entries.flatMap(([key]) => /^remote\.(.+)\.url$/.exec(key!)?.[1] ?? []));
  const name = mainRemote([...names]);
  const value = (field: string): string | undefined =>
    entries.find(([key]) => key === `remote.${name}.${field}`)?.[1];
  const url = name && value("url");
  const remote = url ? remoteAt(url, tree.mainRoot, hops) : undefined;
  const isStarter =
    remote && STARTER.test(remote.name) && !tree.mainRoot.toLowerCase().includes(remote.name);
  return {
    remote: isStarter ? undefined : remote,
    isOneBranch: value("fetch")?.includes("*") === false,
  };
}

/** `origin`, or else the only remote, unless its name says that it is another project's. */
function mainRemote(names: string[]): string | undefined {
  if (names.includes("origin")) return "origin";
  const [name = ""] = names;
  return names.length === 1 && name !== "upstream" && !STARTER.test(name) ? name : undefined;
}

function remoteAt(url: string, root: string, hops: number): Remote {
  const address = networkAddress(url);
  if (address) return { kind: "network", address, name: basename(address) };
  const path = realPath(resolve(root, localPath(url)));
  const source = repositoryAt(path) ?? repositoryAt(`${path}.git`);
  const place = source?.mainRoot ?? path.replace(/[\\/]\.git$/, "");
  const name = basename(place, ".git").toLowerCase();
  const stamp = source && stampOf(source.commonDir)?.stamp;
  if (!stamp) return { kind: "missing", address: place, name };
  const further = hops < MAX_HOPS ? readOrigin(source, hops + 1)?.remote : undefined;
  return further && further.kind !== "missing" ? further : { kind: "local", address: stamp, name };
}

function localPath(url: string): string {
  try {
    return fileURLToPath(url);
  } catch {
    return url;
  }
}

/** One spelling for every way to reach a repository, with no user name, password or port. */
export function networkAddress(url: string): string | undefined {
  const [, host, path] =
    /^(?!file:)[\w+.-]+:\/\/(?:[^/]*@)?(\[.*\]|[^/:]+)(?::\d*)?\/([^?#]*)/i.exec(url) ??
    /^(?:[^/]*@)?([^/\\:]{2,}):(?!\/\/)(.*)/.exec(url) ??
    [];
  if (!host || !path) return undefined;
  // Azure DevOps and Bitbucket Server put these in one spelling of a path, and not in the other.
  const parts = path.split("/").filter((part) => !["", "v3", "_git", "scm"].includes(part));
  return [host.replace(/^(www|ssh)\./i, ""), ...parts]
    .join("/")
    .replace(/\.git$/i, "")
    .toLowerCase();
}
