// The agents' transcripts in a git repository: those that the Entire CLI keeps beside a project's
// code, or mini-swe-agent's. They are other people's work. Nothing in them is run.
import { execFileSync } from "node:child_process";
import { readClaudeCode } from "./claude-code.ts";
import { readCodex } from "./codex.ts";
import { readOpenCode } from "./opencode.ts";
import { parse, type Step, type Transcript } from "./steps.ts";
import { readTrajectory } from "./swe-bench.ts";

const READERS: Record<string, typeof readCodex> = {
  "Claude Code": readClaudeCode,
  // Early versions of Entire knew only Claude Code, and did not name it.
  Agent: readClaudeCode,
  Codex: readCodex,
  OpenCode: readOpenCode,
};
const CHECKPOINTS = [
  "refs/heads/entire/checkpoints/v1",
  "refs/remotes/origin/entire/checkpoints/v1",
  "refs/entire/checkpoints",
];

export function readTranscripts(clone: string): Transcript[] {
  const git = (...args: string[]): string =>
    execFileSync("git", ["-C", clone, ...args], { encoding: "utf8", maxBuffer: 2 ** 29 });
  const filesOf = (ref: string) =>
    [...git("ls-tree", "-r", "-l", ref).matchAll(/blob (\w+) +(\d+)\t(.*)/g)].map(
      ([, blob, size, path]) => ({
        path: path!,
        size: Number(size),
        read: () => git("cat-file", "blob", blob!),
      }),
    );

  const refs = git("for-each-ref", "--format=%(refname)", ...CHECKPOINTS)
    .split("\n")
    .filter(Boolean);
  if (refs.length === 0) {
    const trajectories = filesOf("HEAD").filter(({ path }) =>
      /^swebench_results.*\.traj\.json$/.test(path),
    );
    return trajectories.map(({ read }) => readTrajectory(read()));
  }

  // Each checkpoint holds a copy of its session so far, so the longest is read.
  const copies = refs.flatMap((ref) => {
    const files = new Map(filesOf(ref).map((file) => [file.path, file]));
    return [...files.values()]
      .filter(({ path }) => path.endsWith("full.jsonl"))
      .map((copy) => ({
        ...copy,
        metadata: files.get(copy.path.replace("full.jsonl", "metadata.json")),
      }));
  });
  const sessions = new Map<string, Transcript | undefined>();
  for (const { read, metadata } of copies.sort((a, b) => b.size - a.size)) {
    const { session_id, agent = "Agent" } =
      parse<{ session_id?: string; agent?: string }>(metadata?.read()) ?? {};
    const id = session_id?.replace(/^\d{4}-\d\d-\d\d-/, "");
    if (!id || sessions.has(id)) continue;
    const session = READERS[agent]?.(read());
    sessions.set(id, session && { ...session, id, steps: session.steps.filter(({ at }) => at) });
  }
  return withoutRepeats([...sessions.values()].flatMap((one) => (one?.steps.length ? [one] : [])));
}

/** A resumed or forked session repeats its parent's steps. Each stays in the one that ended first. */
function withoutRepeats(sessions: Transcript[]): Transcript[] {
  const earlier = new Set<string>();
  const keyOf = ({ at, kind }: Step): string => `${at} ${kind}`;
  const endOf = ({ steps }: Transcript): number => steps.at(-1)!.at!;
  for (const session of sessions.sort((a, b) => endOf(a) - endOf(b))) {
    session.steps = session.steps.filter((step) => !earlier.has(keyOf(step)));
    for (const step of session.steps) earlier.add(keyOf(step));
  }
  return sessions.filter(({ steps }) =>
    steps.some(({ kind }) => kind === "shell" || kind === "edit"),
  );
}
