import { note } from "@x/server-kit/cli";
import { errorCode, errorMessage } from "@x/store/errors";
import { shellWord, terminalSafe } from "@x/text";
import { openOurSessions } from "../storage/sessions.ts";
import { type Finished, passThrough } from "./pass-through.ts";

/** Runs a command as a shell would, then treats it as the hooks treat a test run. */
export async function run(words: string[], agent: string): Promise<void> {
  const startedAt = Date.now();
  const finished = await passThrough(words);
  const durationMs = Date.now() - startedAt;
  process.exitCode = finished.exitCode;
  if (finished.wasCutShort) return;
  // No trouble of ours may change the exit code, on which a CI job depends.
  await follow(words, agent, finished, durationMs).catch((error: unknown) =>
    note(`hindbrain: ${terminalSafe(errorMessage(error))}`),
  );
}

async function follow(
  words: string[],
  agent: string,
  { output, exitCode, isCut }: Finished,
  durationMs: number,
): Promise<void> {
  const sessions = openOurSessions({
    onError(problem, error) {
      // An agent's sandbox keeps us out of the home folder. Its hooks, which are outside, see the run.
      if (errorCode(error) !== "access_denied") note(`hindbrain: ${terminalSafe(problem)}`);
    },
  });
  const notices = await sessions.handle({
    kind: "command",
    client: "run",
    session: agent,
    folder: process.cwd(),
    command: words.map((word) => shellWord(word, /^[\w./:=@+-]+$/)).join(" "),
    output,
    exitCode,
    isCut,
    isTest: true,
    durationMs,
  });
  await sessions.close();
  for (const { text } of notices) note(`\n${terminalSafe(text)}`);
}
