import { note } from "@x/server-kit/cli";
import { errorCode } from "@x/store/errors";
import { shellWord, terminalSafe } from "@x/store/text";
import { openOurSessions } from "../storage/sessions.ts";
import { passThrough } from "./pass-through.ts";

/** Runs a command as a shell would, then treats it as the hooks treat a test run. */
export async function run(words: string[], agent: string): Promise<void> {
  const startedAt = Date.now();
  const { output, exitCode, isCut, wasCutShort } = await passThrough(words);
  process.exitCode = exitCode;
  if (wasCutShort) return;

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
    durationMs: Date.now() - startedAt,
  });
  await sessions.close();
  for (const { text } of notices) note(`\n${terminalSafe(text)}`);
}
