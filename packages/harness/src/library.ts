import { checkQuery, isMode, MODES, type Mode } from "@x/harness-client";
import { InputError } from "@x/store/errors";
import { clip, nearest } from "@x/text";
import { bundled } from "./generated/bundled.js";
import type { Operation } from "./operation.ts";
import { buildIndex, type CentroidIndex } from "./retrieval/centroids.ts";
import { type Embedder, embeddingScorer } from "./retrieval/embeddings.ts";
import { MAX_OPERATIONS } from "./retrieval/postings.ts";
import { bestMatches, type Match, scoreTask, toMatches } from "./retrieval/ranking.ts";

const MAX_KIND_LENGTH = 200;

export interface LibraryOptions {
  /** Served beside the bundled operations. One that has a bundled id takes its place. */
  operations?: readonly Operation[];
  /** Adds a match by meaning to the match by wording. */
  embed?: Embedder;
}

export interface Search {
  /** All four, unless given. Naming it gives a better match. */
  mode?: Mode;
  /** The task, in a sentence or two. */
  query: string;
  /** The kind of problem in a few words, such as "regression hunt". */
  kind?: string;
}

/** The bundled operations and the caller's own. It loads each mode when it is first used. */
export class OperationLibrary {
  readonly #added: readonly Operation[];
  readonly #embed: Embedder | undefined;

  constructor({ operations = [], embed }: LibraryOptions = {}) {
    this.#added = operations;
    this.#embed = embed;
  }

  /** The five operations that fit a task best, best first. */
  async search({ mode, query, kind }: Search): Promise<Match[]> {
    const task = checkQuery(query);
    if (kind && kind.length > MAX_KIND_LENGTH) {
      const message = `The kind has ${kind.length} characters, and the limit is ${MAX_KIND_LENGTH}. Name it in a few words.`;
      throw new InputError("invalid_kind", message);
    }
    const searches = (mode ? [mode] : MODES).map((each) => this.#match(each, task, kind?.trim()));
    return bestMatches((await Promise.all(searches)).flat());
  }

  /** The operation with this id. A bare name will do; it is looked for in `preferredMode` first. */
  async get(id: string, preferredMode?: Mode): Promise<Operation> {
    const wanted = id.trim();
    const [folder] = wanted.split("/");
    for (const mode of isMode(folder) ? [folder] : new Set([preferredMode ?? MODES[0], ...MODES])) {
      const ids = [wanted, `${mode}/${wanted}`];
      const found = (await this.#operations(mode)).find((operation) => ids.includes(operation.id));
      if (found) return found;
    }
    const known = (await this.list()).map((operation) => operation.id);
    throw new InputError(
      "unknown_operation",
      `There is no operation ${JSON.stringify(clip(id, 80))}. The nearest ids are ${nearest(wanted, known).join(", ")}.`,
    );
  }

  /** Every operation, or those of one mode. */
  async list(mode?: Mode): Promise<Operation[]> {
    return (await Promise.all((mode ? [mode] : MODES).map(this.#operations))).flat();
  }

  async #match(mode: Mode, query: string, kind: string | undefined): Promise<Match[]> {
    const [operations, index] = await Promise.all([this.#operations(mode), this.#index(mode)]);
    const byMeaning = await (await this.#scorer(mode))?.(kind ? `${kind}: ${query}` : query);
    return toMatches(operations, scoreTask(index, query, kind), byMeaning);
  }

  readonly #operations = oncePerMode(async (mode): Promise<Operation[]> => {
    const { default: own } = await bundled[mode].operations();
    const all = [...own, ...this.#added.filter((operation) => operation.mode === mode)];
    const byId = new Map(all.map((operation) => [operation.id, operation]));
    if (byId.size > MAX_OPERATIONS) {
      const message = `The ${mode} mode has ${byId.size} operations, and the limit is ${MAX_OPERATIONS}.`;
      throw new InputError("too_many_operations", message);
    }
    return [...byId.values()];
  });

  // Added operations change every word's weight, so their mode is indexed afresh.
  readonly #index = oncePerMode(async (mode): Promise<CentroidIndex> => {
    const isExtended = this.#added.some((operation) => operation.mode === mode);
    if (isExtended) return buildIndex(await this.#operations(mode));
    return (await bundled[mode].index()).default;
  });

  readonly #scorer = oncePerMode(
    async (mode) => this.#embed && embeddingScorer(await this.#operations(mode), this.#embed),
  );
}

/** Remembers what `load` gave for each mode. A failure is not remembered. */
function oncePerMode<Value>(load: (mode: Mode) => Promise<Value>): (mode: Mode) => Promise<Value> {
  const loaded = new Map<Mode, Promise<Value>>();
  return async (mode) => {
    if (!isMode(mode)) {
      const message = `There is no mode ${JSON.stringify(mode)}. Use one of ${MODES.join(", ")}.`;
      throw new InputError("invalid_mode", message);
    }
    if (!loaded.has(mode)) loaded.set(mode, load(mode));
    try {
      return await loaded.get(mode)!;
    } catch (error) {
      loaded.delete(mode);
      throw error;
    }
  };
}
