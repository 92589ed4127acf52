import { baseMode, checkQuery, type WireMode } from "@x/harness-client";
import { type Adaptation, adapt } from "./adaptive/adapt.ts";
import type { Model } from "./adaptive/chat.ts";
import type { OperationLibrary } from "./library.ts";
import { type Operation, toInjection } from "./operation.ts";
import type { Match } from "./retrieval/ranking.ts";

export interface Question {
  /** Without one, all four libraries are searched, and nothing is rewritten. */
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

  const matches = id ? [] : await library.search({ mode, query, kind });
  const candidates = id ? [await library.get(id, mode)] : matches.map((match) => match.operation);
  const { operation, adaptation } =
    mode === question.mode
      ? { operation: candidates[0]!, adaptation: undefined }
      : await adapt(kind ? `${task} (${kind})` : task, candidates, model, signal);

  const served = matches.find((match) => match.operation.id === operation.id);
  return {
    operation,
    injection: toInjection(operation),
    score: served?.score,
    weak: served?.weak ?? false,
    runnersUp: matches.filter((match) => match !== served && match.score > 0),
    adaptation,
  };
}
