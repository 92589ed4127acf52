import { errorMessage, isHindbrainError } from "@x/store/errors";
import { explainSystemError } from "@x/store/system-errors";
import { terminalSafe } from "@x/text";

export interface Failure {
  message: string;
  code: string;
  isCallersMistake: boolean;
}

/** What to tell the caller about a thrown error. Only a bug of ours leaves a trace on stderr. */
export function describeFailure(thrown: unknown): Failure {
  const error = explainSystemError(thrown, (thrown as { path?: string } | undefined)?.path);
  if (isHindbrainError(error)) {
    return { message: error.message, code: error.code, isCallersMistake: error.fault === "input" };
  }
  const isCancelled = error instanceof Error && error.name === "AbortError";
  if (error instanceof Error && !isCancelled) console.error(terminalSafe(error.stack ?? ""));
  const message = `Unexpected error: ${errorMessage(error)}`;
  return { message, code: "unexpected", isCallersMistake: false };
}
