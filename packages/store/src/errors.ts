/**
 * A failure that we expected and can explain. Its message names the cause and the fix, and is
 * shown without a stack trace. Each library carries its own copy of this class, so match errors
 * by `code`, never by `instanceof`.
 */
export class HindbrainError extends Error {
  override readonly name: string = "HindbrainError";
  /** Whose move it is: the caller's (`input`), or the machine's or a service's (`system`). */
  readonly fault: "input" | "system" = "system";
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The caller asked for something invalid or impossible, and nothing changed. */
export class InputError extends HindbrainError {
  override readonly name: string = "InputError";
  override readonly fault = "input";
}

export function isHindbrainError(error: unknown): error is HindbrainError {
  return error instanceof Error && "fault" in error && "code" in error;
}

/** The `code` of any error that has one: ours, Node's or SQLite's. */
export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === "string" ? code : undefined;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
