// Whether two repositories are one project. Shared commits never settle it alone, since projects
// that were made from one starter have them too.
import { basename } from "node:path";
import { digest } from "@x/text/digest";
import { commitsAmong } from "./ask-git.ts";
import { recentMoves } from "./marks.ts";
import { isInPlace, isTaken, membersOf, type Register, type Repository } from "./register.ts";

/** Its remote's address, or else the one that its own clones know it by. */
export function addressOf({ remote, stamp }: Repository): string {
  return remote?.address ?? stamp;
}

/** An id for a new project. Where it is free, it is the one that any other clone would choose. */
export function newId(register: Register, repository: Repository): string {
  let id = digest(addressOf(repository));
  while (isTaken(register, id)) id = digest(`${id} ${repository.key}`);
  return id;
}

function knownCommits({ commits, lastMove }: Repository): string[] {
  return lastMove ? [...commits, lastMove.commit] : commits;
}

/** `one` is in place; `other` may be gone. */
export function shareCommit(one: Repository, other: Repository): boolean {
  const has = (repository: Repository, commits: string[]): boolean =>
    commitsAmong(repository.commonDir, commits).length > 0;
  return has(one, knownCommits(other)) || (isInPlace(other) && has(other, knownCommits(one)));
}

/** The known repository that this one is, after a copy to another disk or a restore. */
export function findOriginal(register: Register, found: Repository): Repository | undefined {
  const lines = new Set(recentMoves(found.commonDir).map(({ line }) => line));
  // Another clone, or one that is made again at the same path, can have the same reflog. A move or
  // a restore differs in keeping the files' times, at least to the second.
  const isRemade = ({ commonDir, madeAt, lastMove }: Repository): boolean =>
    (commonDir === found.commonDir || lastMove?.action === "clone") &&
    Math.abs(madeAt - found.madeAt) > (found.madeAt % 1000 === 0 ? 1000 : 1);
  return register.repositories.findLast(
    (known) =>
      known.lastMove &&
      lines.has(known.lastMove.line) &&
      known.remote?.name === found.remote?.name &&
      !isRemade(known) &&
      !isInPlace(known),
  );
}

/** The other project that this repository is a clone of, if there is exactly one. */
export function findKin(register: Register, found: Repository): string | undefined {
  const projects = new Set<string>();
  for (const known of register.repositories.toReversed()) {
    if (known.project === found.project || projects.has(known.project)) continue;
    if (isClone(found, known)) projects.add(known.project);
  }
  if (projects.size > 0) return projects.size === 1 ? [...projects][0] : undefined;
  return findPublished(register, found)?.project;
}

function isClone(one: Repository, other: Repository): boolean {
  const cannotCompare = (repository: Repository): boolean =>
    repository.isPartial || knownCommits(repository).length === 0;
  if (addressOf(one) === addressOf(other) && one.remote?.kind !== "missing") {
    return cannotCompare(one) || cannotCompare(other) || shareCommit(one, other);
  }
  // A mirror, or an alias for the host in the user's ssh config.
  const path = ({ remote }: Repository): string | undefined =>
    remote?.kind === "network" ? remote.address.replace(/^[^/]*/, "") : undefined;
  const isAlike =
    one.remote?.kind === "missing"
      ? [other.mainRoot, addressOf(other)].includes(one.remote.address)
      : path(one) !== undefined && path(one) === path(other);
  return isAlike && shareCommit(one, other);
}

/**
 * A repository that was last seen with no remote, and is gone, whose own last commit this one has
 * under the same name: it was pushed, deleted and cloned again.
 */
function findPublished(register: Register, found: Repository): Repository | undefined {
  const names = [basename(found.mainRoot).toLowerCase(), found.remote?.name];
  return register.repositories.findLast(
    (known) =>
      found.remote &&
      !known.remote &&
      known.lastMove?.action === "commit" &&
      names.includes(basename(known.mainRoot).toLowerCase()) &&
      membersOf(register, known.project).length === 1 &&
      !isInPlace(known) &&
      commitsAmong(found.commonDir, [known.lastMove.commit]).length > 0,
  );
}
