// A remote changes when a project moves to another host, and when a clone becomes a new project.
import { basename } from "node:path";
import { addressOf, findKin, newId } from "./kinship.ts";
import { isShallow, versionOf } from "./marks.ts";
import { isInPlace, membersOf, merge, type Register, type Repository } from "./register.ts";
import { readOrigin } from "./remote.ts";

/** Reads its remote again. What git cannot tell us, or names a folder that has gone, stays as it was. */
export function readRemote(repository: Repository): void {
  const config = versionOf(repository.commonDir, "config");
  const origin = readOrigin(repository);
  if (!origin) return;
  const { remote, isOneBranch } = origin;
  if (remote?.kind !== "missing" || !repository.remote) repository.remote = remote;
  repository.isPartial = isOneBranch || isShallow(repository.commonDir);
  repository.config = config;
}

/** Takes note of a changed config. Clones that no longer agree on their remote part ways. */
export function followRemote(register: Register, repository: Repository): void {
  const { remote: before, project: id } = repository;
  const address = addressOf(repository);
  const clones = membersOf(register, id).filter((member) => addressOf(member) === address);
  readRemote(repository);
  if (addressOf(repository) === address) return;

  const present = clones.filter(isInPlace);
  for (const clone of present) if (clone !== repository) readRemote(clone);
  if (before) separate(register, present, address, before.name);
  // Otherwise the next project to be made from the same starter would match one that is gone.
  const heir = present.find(({ project }) => project === id) ?? repository;
  for (const clone of clones) if (!present.includes(clone)) clone.remote = heir.remote;

  for (const clone of present.filter((clone) => addressOf(clone) !== address)) {
    const kin = clone.remote && findKin(register, clone);
    if (kin) merge(register, kin, clone.project);
  }
}

/** A fork or a move keeps the repository's name, and a new project gets another. */
function separate(register: Register, clones: Repository[], address: string, name: string): void {
  const side = (clone: Repository): string =>
    addressOf(clone) === address ? name : (clone.remote?.name ?? clone.key);
  // The data stays with the folder that is named after the old remote, or else with the oldest.
  const keeper =
    clones.find(({ mainRoot }) => basename(mainRoot).toLowerCase() === name) ?? clones[0]!;
  const ids = new Map([[side(keeper), keeper.project]]);
  for (const clone of clones) {
    clone.project = ids.get(side(clone)) ?? newId(register, clone);
    ids.set(side(clone), clone.project);
  }
}
