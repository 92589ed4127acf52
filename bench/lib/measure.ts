import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

export interface Timing {
  medianMs: number;
  p95Ms: number;
}

export function summarise(samplesMs: number[]): Timing {
  const sorted = samplesMs.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))]!;
  return { medianMs: at(0.5), p95Ms: at(0.95) };
}

/** Wall time of `work`, after a warm-up of a tenth as many runs. Each run has its own number. */
export async function time(runs: number, work: (run: number) => unknown): Promise<Timing> {
  const warmUps = Math.floor(runs / 10);
  const samples: number[] = [];
  for (let run = 0; run < warmUps + runs; run++) {
    const start = performance.now();
    await work(run);
    if (run >= warmUps) samples.push(performance.now() - start);
  }
  return summarise(samples);
}

export interface ProcessOptions {
  cwd?: string;
  env?: Record<string, string>;
  input?: string | ((run: number) => string);
  /** Exit codes that do not mean a broken benchmark. */
  okCodes?: number[];
  /** Untimed work before each run. */
  before?(run: number): void;
}

/** Wall time of a whole Node process, and of bare Node in turns with it. */
export function timeProcess(
  runs: number,
  args: string[] | ((run: number) => string[]),
  { cwd, env, input, okCodes = [0], before }: ProcessOptions = {},
): Timing & { floorMs: number } {
  const once = (nodeArgs: string[], stdin?: string, allowed = [0]): number => {
    const options = { cwd, env: { ...process.env, ...env }, input: stdin, maxBuffer: 2 ** 30 };
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, nodeArgs, options);
    const elapsed = performance.now() - start;
    if (!allowed.includes(status!)) throw new Error(`${nodeArgs.join(" ")}: ${status} ${stderr}`);
    return elapsed;
  };
  const samples: number[] = [];
  const floors: number[] = [];
  for (let run = 0; run < runs; run++) {
    before?.(run);
    floors.push(once(["-e", "0"]));
    const stdin = typeof input === "function" ? input(run) : input;
    samples.push(once(typeof args === "function" ? args(run) : args, stdin, okCodes));
  }
  return { ...summarise(samples), floorMs: summarise(floors).medianMs };
}

/** Mean CPU time that a process's main thread spends for one run of `work`. Linux only. */
export async function cpuPerRunMs(
  pid: number,
  runs: number,
  work: (run: number) => unknown,
): Promise<number> {
  const usedNs = (): number => Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8"), 10);
  const start = usedNs();
  for (let run = 0; run < runs; run++) await work(run);
  return (usedNs() - start) / 1e6 / runs;
}

export function residentMb(pid: number): number {
  return Number(spawnSync("ps", ["-o", "rss=", "-p", `${pid}`]).stdout) / 1024;
}
