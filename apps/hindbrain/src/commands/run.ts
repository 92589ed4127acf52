import { once } from "node:events";
import { constants } from "node:os";
import { note } from "@x/server-kit/cli";
import { errorCode, errorMessage } from "@x/store/errors";
import { terminalSafe } from "@x/store/text";
import { readTestRun } from "@x/test-runs";
import spawn from "cross-spawn";
import { placeRun } from "../hooks/place-run.ts";
import { onTestRun } from "../hooks/test-run.ts";
import { Visit } from "../hooks/visit.ts";

/** Runners end with their failures and their summary, so of a long output we keep the end. */
const KEPT_OUTPUT_BYTES = 2 ** 20;

/** Runs a command as a shell would, then treats it as the hooks treat a test run. */
export async function run(words: string[], agent: string): Promise<void> {
  const { output, exitCode } = await passThrough(words);
  process.exitCode = exitCode;

  const command = words
    .map((word) => (/^[\w./:=@+-]+$/.test(word) ? word : JSON.stringify(word)))
    .join(" ");
  const visit = new Visit({ agent: `run:${agent}`, session: `run:${agent}` }, (problem) =>
    note(`hindbrain: ${terminalSafe(problem)}`),
  );
  const placed = placeRun(readTestRun({ command, output, exitCode, isTest: true }), process.cwd());
  const outcome = await visit.attempt("reading a test run", () => onTestRun(visit, placed));
  await visit.close();
  if (outcome?.nudge) note(`\n${terminalSafe(outcome.nudge)}`);
  if (outcome?.lessonIds.length)
    note(`\nHindbrain learned this fix: ${outcome.lessonIds.join(", ")}`);
}

async function passThrough([program, ...args]: string[]): Promise<{
  output: string;
  exitCode: number;
}> {
  const child = spawn(program!, args, { stdio: ["inherit", "pipe", "pipe"] });
  const kept: Buffer[] = [];
  let keptBytes = 0;
  const keep = (chunk: Buffer): void => {
    keptBytes += chunk.length;
    kept.push(chunk);
    while (keptBytes - kept[0]!.length > KEPT_OUTPUT_BYTES) keptBytes -= kept.shift()!.length;
  };
  child.stdout!.on("data", keep).pipe(process.stdout, { end: false });
  child.stderr!.on("data", keep).pipe(process.stderr, { end: false });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => child.kill(signal));
  }
  try {
    const [code, signal] = (await once(child, "close")) as [number | null, NodeJS.Signals];
    return {
      output: Buffer.concat(kept).toString(),
      exitCode: code ?? 128 + constants.signals[signal],
    };
  } catch (error) {
    const isMissing = errorCode(error) === "ENOENT";
    note(
      `hindbrain: cannot run ${terminalSafe(program!)}: ${isMissing ? "command not found" : errorMessage(error)}`,
    );
    return { output: "", exitCode: isMissing ? 127 : 126 };
  }
}
