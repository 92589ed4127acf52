import { baseMode, checkQuery, type WireMode } from "@x/harness-client";
import { type Adaptation, adapt } from "./adaptive/adapt.ts";
import type { Model } from "./adaptive/chat.ts";
import type { OperationLibrary, Search } from "./library.ts";
import { type Operation, toInjection } from "./operation.ts";
import type { Match } from "./retrieval/ranking.ts";

/** How much better than a weak match another mode's must score, to be served in its place. */
const OTHER_MODE_LEAD = 0.05;

export interface Question {
  /**
   * The others are searched too when its best match is weak. Without one, all four are searched,
   * and nothing is rewritten.
   */
  mode?: WireMode;
  /** The task, in a sentence or two. It may be left out if `id` is given. */
  query?: string;
  /** The kind of problem in a few words, such as "regression hunt". */
  kind?: string;
  /** Serve this operation, with no search. */
  id?: string;
  /** What rewrites the operation in the adaptive modes. */
  model?: Model;
  signal?: AbortSignal;
}

export interface Answer {
  /** With its steps and topology rewritten, if `adaptation` says so. */
  operation: Operation;
  injection: string;
  /** Absent when the operation was asked for by id. */
  score?: number;
  weak: boolean;
  runnersUp: Match[];
  /** Present in the adaptive modes. */
  adaptation?: Adaptation;
}

/** Answers in any of the eight modes: finds the operation and, if the mode is adaptive, adapts it. */
export async function ask(library: OperationLibrary, question: Question): Promise<Answer> {
  const { query = "", model, signal } = question;
  const mode = question.mode && baseMode(question.mode);
  const id = question.id?.trim();
  const kind = id ? undefined : question.kind;
  const task = id && !query.trim() ? "" : checkQuery(query);

  const matches = id ? [] : await searchWidely(library, { mode, query, kind });
  const candidates = id ? [await library.get(id, mode)] : matches.map((match) => match.operation);
  const { operation, adaptation } =
    mode === question.mode
      ? { operation: candidates[0]!, adaptation: undefined }
      : await adapt(kind ? `${task} (${kind})` : task, candidates, model, signal);

  const served = matches.find((match) => match.operation.id === operation.id);
  return {
    operation,
    // Callers find the sections by the labels of the mode that they asked in.
    injection: toInjection(mode && !id ? { ...operation, mode } : operation),
    score: served?.score,
    weak: served?.weak ?? false,
    runnersUp: matches.filter((match) => match !== served && match.score > 0),
    adaptation,
  };
}

/** Agents often ask the wrong mode: a question about a migration is both reasoning and code. */
async function searchWidely(library: OperationLibrary, search: Search): Promise<Match[]> {
  const own = await library.search(search);
  if (!search.mode || !own[0]!.weak) return own;
  const all = await library.search({ ...search, mode: undefined });
  return !all[0]!.weak && all[0]!.score - own[0]!.score > OTHER_MODE_LEAD ? all : own;
}
