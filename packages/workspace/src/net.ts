// What several changes to one file add up to.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeSteps, type FileChange, type Step } from "./changes.ts";
import { contentsOf } from "./contents.ts";
import type { FileState } from "./file-state.ts";
import { runGit, withScratchFolder } from "./git.ts";
import type { Options } from "./snapshot.ts";
import { memoryTexts, textIdOf } from "./texts.ts";
import { isSame } from "./trees.ts";

/** Each takes a process of its own. */
const MOST_MERGES = 50;

/**
 * The net change of each series of steps, leaving out what others did to the file in between. Null
 * if the steps cancel out, and undefined if they cannot be told apart from the others' changes.
 */
export async function netChanges(
  root: string,
  series: readonly (readonly Step[])[],
  options: Options,
): Promise<(FileChange | null | undefined)[]> {
  const made = new Map<string, string>();
  const get = (id: string): string | undefined => made.get(id) ?? options.texts.get(id);
  const withMade = { ...options, texts: { ...memoryTexts(made), get } };
  let merges = 0;

  /** The file as `next` found it, had `step` never been made. */
  const without = async (step: Step, next: Step): Promise<FileState | null | undefined> => {
    if (isSame(step.after, next.before)) return step.before;
    if (!step.before || !step.after || !next.before || merges++ >= MOST_MERGES) return undefined;
    const states = [next.before, step.after, step.before];
    const versions = states.map((state) => ({ path: next.path, state }));
    const contents = await contentsOf(root, versions, withMade);
    if (contents.some(({ unread }) => unread)) return undefined;
    const texts = contents.map(({ kept }) => kept!);
    const text = await merged(texts, options.signal);
    if (text === undefined) return undefined;
    const textId = textIdOf(text);
    made.set(textId, text);
    const { mode } = step.before.mode === step.after.mode ? next.before : step.before;
    return { id: textId, textId, mode };
  };

  const nets: (Step | null | undefined)[] = [];
  for (const [first, ...rest] of series) {
    let net = first;
    for (const next of rest) {
      const before = net && (await without(net, next));
      const previousPath = net?.previousPath ?? net?.path;
      net = before === undefined ? undefined : { ...next, previousPath, before };
    }
    nets.push(net && withOwnPaths(net));
  }
  const steps = nets.flatMap((net) => net ?? []);
  const changes = (await describeSteps(root, steps, withMade)).values();
  return nets.map((net) => {
    if (!net) return net;
    const change = changes.next().value!;
    const isSameFile = change.action === "modify" && change.before!.mode === change.after!.mode;
    return isSameFile && !change.unread && !change.patch ? null : change;
  });
}

/** A file that was renamed and then deleted is deleted under its first name. */
function withOwnPaths({ path, previousPath = path, before, after }: Step): Step | null {
  if (before && after && path !== previousPath) return { path, previousPath, before, after };
  return isSame(before, after) ? null : { path: after ? path : previousPath, before, after };
}

/** Git's merge of a text, a base and another text. Undefined on a conflict. */
function merged(texts: readonly string[], signal?: AbortSignal): Promise<string | undefined> {
  return withScratchFolder(async (scratch) => {
    const names = texts.map((text, at) => {
      writeFileSync(join(scratch, String(at)), text);
      return String(at);
    });
    return runGit(scratch, ["merge-file", "--stdout", ...names], { signal }).catch(() => {
      signal?.throwIfAborted();
      return undefined;
    });
  });
}
