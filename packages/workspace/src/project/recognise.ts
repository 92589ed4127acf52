import { digest } from "@x/text/digest";
import { askGit, commitsAmong } from "./ask-git.ts";
import { findKin, findOriginal, newId } from "./kinship.ts";
import { firstMove, folderStampOf, lastMove, stampOf, versionOf } from "./marks.ts";
import { isInPlace, membersOf, type Register, type Repository } from "./register.ts";
import { followRemote, readRemote } from "./remote-change.ts";
import type { WorkTree } from "./work-tree.ts";

const MAX_COMMITS = 8;
const MAX_INHERITED = 20;

/** Its entry, if nothing has happened that the register should hear of. Starts no process. */
export function findUnchanged(register: Register, { commonDir }: WorkTree): Repository | undefined {
  const known = register.repositories.findLast(
    (repository) => repository.commonDir === commonDir && isInPlace(repository),
  );
  const isUnchanged =
    known?.config === versionOf(commonDir, "config") &&
    known.reflog === versionOf(commonDir, "logs/HEAD");
  return isUnchanged ? known : undefined;
}

/** Finds or makes a repository's entry, and brings it up to date. */
export function recognise(register: Register, tree: WorkTree): Repository {
  const { commonDir, mainRoot } = tree;
  const folderStamp = folderStampOf(mainRoot);
  const marks = { commonDir, mainRoot, folderStamp, stamp: "", madeAt: 0, ...stampOf(commonDir) };
  const namesakes = register.repositories.filter(({ stamp }) => stamp === marks.stamp);
  const known =
    namesakes.find((repository) => repository.commonDir === commonDir) ??
    namesakes.find((repository) => !isInPlace(repository));
  const repository = known ?? admit(register, marks);
  Object.assign(repository, marks);
  // While this repository was elsewhere, another may have inherited its key as a deleted one's.
  for (const other of register.repositories) {
    other.inherited = other.inherited.filter((key) => key !== repository.key);
  }
  refresh(register, repository);
  return repository;
}

function refresh(register: Register, repository: Repository): void {
  const reflog = versionOf(repository.commonDir, "logs/HEAD");
  const isReconfigured = repository.config !== versionOf(repository.commonDir, "config");
  if (isReconfigured || (reflog !== repository.reflog && repository.commits.length === 0)) {
    sampleCommits(repository);
  }
  repository.lastMove = lastMove(repository.commonDir);
  repository.reflog = reflog;
  if (isReconfigured) followRemote(register, repository);
}

/** Commits that a later clone is likely to have, though a branch may be unpushed or rewritten. */
function sampleCommits(repository: Repository): void {
  const { commonDir, commits } = repository;
  const args = ["for-each-ref", "--count=3", "--format=%(objectname)", "refs/remotes"];
  const fetched = askGit(commonDir, args)?.match(/\w+/g) ?? [];
  const first = firstMove(commonDir)?.commit ?? [];
  const names = ["origin/HEAD", "HEAD"].concat(first, fetched);
  repository.commits = [...new Set([...commitsAmong(commonDir, names), ...commits])].slice(
    0,
    MAX_COMMITS,
  );
}

type Marks = Pick<Repository, "commonDir" | "mainRoot" | "folderStamp" | "stamp" | "madeAt">;

function admit(register: Register, marks: Marks): Repository {
  // The others' remotes may have changed since they were last seen.
  for (const other of register.repositories.filter(isInPlace)) refresh(register, other);
  const key = digest(`${marks.stamp} ${marks.commonDir}`);
  const found: Repository = { ...marks, key, project: "", commits: [], inherited: [] };
  readRemote(found);
  sampleCommits(found);
  const original = findOriginal(register, found);
  if (original) return original;

  found.project = findKin(register, found) ?? newId(register, found);
  replaceDeletedClone(register, found);
  claimPathId(register, found);
  register.repositories.push(found);
  return found;
}

/** A project that is cloned again takes up the maps of the clone that has gone. */
function replaceDeletedClone(register: Register, found: Repository): void {
  const members = membersOf(register, found.project);
  const gone = members.filter(
    (member) =>
      !isInPlace(member) && !members.some(({ inherited }) => inherited.includes(member.key)),
  );
  const replaced = gone.findLast(({ commonDir }) => commonDir === found.commonDir) ?? gone.at(-1);
  if (!replaced) return;
  found.inherited = [replaced.key, ...replaced.inherited].slice(0, MAX_INHERITED);
  // So that a clone for each job does not fill the register.
  register.repositories = register.repositories.filter(
    ({ key }) => !replaced.inherited.includes(key),
  );
}

/** The first release used the git directory's path as the id. That data goes to one repository. */
function claimPathId(register: Register, found: Repository): void {
  const { commonDir, madeAt } = found;
  // A repository made before we found its path empty is not new there: its disk was unplugged.
  const isNewcomer = madeAt >= (register.vacantPaths[commonDir] ?? Number.POSITIVE_INFINITY);
  if (isNewcomer || register.successors[commonDir]) return;
  register.successors[commonDir] = found.project;
  found.inherited.unshift(commonDir);
}
