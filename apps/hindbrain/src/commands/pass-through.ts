import { once } from "node:events";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { isatty } from "node:tty";
import { note } from "@x/server-kit/cli";
import { errorCode, errorMessage } from "@x/store/errors";
import { terminalSafe } from "@x/text";
import { spawnWithPipes } from "./pipes.ts";

/** Runners end with their failures and their summary, so of a long output we keep the end. */
const KEPT_OUTPUT_BYTES = 2 ** 20;
/** A server that the command left running holds its output open. We wait for this much silence. */
const QUIET_MS = 1000;

export interface Finished {
  output: string;
  exitCode: number;
  /** Only the end of the output was kept. */
  isCut: boolean;
  /** It did not start, was interrupted or lost its reader, so it says nothing of the code. */
  wasCutShort: boolean;
}

/** Runs a command as a shell would, and keeps a copy of what it prints. */
export async function passThrough([program = "", ...args]: string[]): Promise<Finished> {
  try {
    return await runToEnd(program, args);
  } catch (error) {
    const isMissing = program === "" || errorCode(error) === "ENOENT";
    const why = isMissing ? "command not found" : errorMessage(error);
    note(terminalSafe(`hindbrain: cannot run ${program}: ${why}`));
    return { output: "", exitCode: isMissing ? 127 : 126, isCut: false, wasCutShort: true };
  }
}

async function runToEnd(program: string, args: string[]): Promise<Finished> {
  const { child, outputs } = spawnWithPipes(program, args);
  const closed = Promise.all(outputs.map((from) => new Promise((end) => from.on("close", end))));
  const tail = new Tail();
  let wasCutShort = false;

  for (const [at, from] of outputs.entries()) {
    const to = at === 0 ? process.stdout : process.stderr;
    // If our reader goes, our other commands just exit. Here the command is told, and decides.
    to.removeAllListeners("error").on("error", () => {
      wasCutShort = true;
      from.destroy();
    });
    from.on("data", (chunk) => tail.add(chunk)).pipe(to, { end: false });
  }
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      wasCutShort = true;
      // A terminal sends Ctrl+C to the command too, and to many a second one means "do not clean up".
      if (signal !== "SIGINT" || ![0, 1, 2].some(isatty)) child.kill(signal);
    });
  }

  const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
  await untilQuiet(outputs, closed, tail);
  for (const from of outputs) from.destroy();
  const exitCode = code ?? 128 + constants.signals[signal];
  return { output: tail.text(), exitCode, isCut: tail.isCut, wasCutShort };
}

async function untilQuiet(
  outputs: Readable[],
  closed: Promise<unknown>,
  tail: Tail,
): Promise<void> {
  for (;;) {
    const seen = tail.totalBytes;
    const isOpen = await Promise.race([
      closed.then(() => false),
      sleep(QUIET_MS, true, { ref: false }),
    ]);
    const waitsForReader = outputs.some((from) => from.isPaused() && !from.destroyed);
    if (!isOpen || (tail.totalBytes === seen && !waitsForReader)) return;
  }
}

/** The end of an output. */
class Tail {
  totalBytes = 0;
  readonly #chunks: Buffer[] = [];
  #keptBytes = 0;

  get isCut(): boolean {
    return this.#keptBytes < this.totalBytes;
  }

  add(chunk: Buffer): void {
    this.totalBytes += chunk.length;
    this.#keptBytes += chunk.length;
    this.#chunks.push(chunk);
    while (this.#keptBytes - this.#chunks[0]!.length > KEPT_OUTPUT_BYTES) {
      this.#keptBytes -= this.#chunks.shift()!.length;
    }
  }

  text(): string {
    return Buffer.concat(this.#chunks).toString();
  }
}
