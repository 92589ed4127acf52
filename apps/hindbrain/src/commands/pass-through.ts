import { once } from "node:events";
import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { isatty } from "node:tty";
import { note } from "@x/server-kit/cli";
import { errorCode, errorMessage } from "@x/store/errors";
import { terminalSafe } from "@x/store/text";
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
export async function passThrough([program, ...args]: string[]): Promise<Finished> {
  const { child, outputs } = spawnWithPipes(program!, args);
  const closed = Promise.all(outputs.map((from) => new Promise((end) => from.on("close", end))));
  const streams = outputs.map(
    (from, at) => [from, at === 0 ? process.stdout : process.stderr] as const,
  );
  let wasCutShort = false;
  let isCut = false;

  const kept: Buffer[] = [];
  let keptBytes = 0;
  const keep = (chunk: Buffer): void => {
    keptBytes += chunk.length;
    kept.push(chunk);
    while (keptBytes - kept[0]!.length > KEPT_OUTPUT_BYTES) {
      keptBytes -= kept.shift()!.length;
      isCut = true;
    }
  };
  for (const [from, to] of streams) {
    // If our reader goes, our other commands just exit. Here the command is told, and decides.
    to.removeAllListeners("error").on("error", () => {
      wasCutShort = true;
      from.destroy();
    });
    from.on("data", keep).pipe(to, { end: false });
  }
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      wasCutShort = true;
      // A terminal sends Ctrl+C to the command too, and to many a second one means "do not clean up".
      if (signal !== "SIGINT" || ![0, 1, 2].some(isatty)) child.kill(signal);
    });
  }

  try {
    const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
    for (let isFlowing = true; isFlowing; ) {
      const last = kept.at(-1);
      const isOpen = await Promise.race([
        closed.then(() => false),
        sleep(QUIET_MS, true, { ref: false }),
      ]);
      isFlowing =
        isOpen &&
        (kept.at(-1) !== last || streams.some(([from]) => from.isPaused() && !from.destroyed));
    }
    for (const [from] of streams) from.destroy();
    const exitCode = code ?? 128 + constants.signals[signal];
    return { output: Buffer.concat(kept).toString(), exitCode, isCut, wasCutShort };
  } catch (error) {
    const isMissing = errorCode(error) === "ENOENT";
    note(
      `hindbrain: cannot run ${terminalSafe(program!)}: ${isMissing ? "command not found" : errorMessage(error)}`,
    );
    return { output: "", exitCode: isMissing ? 127 : 126, isCut, wasCutShort: true };
  }
}
