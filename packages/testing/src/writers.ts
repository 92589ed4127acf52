import { setTimeout as sleep } from "node:timers/promises";

/** A process that writes to a store, such as a server under a test client. */
export interface Writer {
  /** Resolves once the write is acknowledged; rejects if it is not. */
  write(label: string): Promise<unknown>;
  pid: number;
}

/** Has all writers write `each` labels at the same time, and returns the labels. */
export async function writeAtOnce(writers: Writer[], each: number): Promise<string[]> {
  const labels: string[] = [];
  await Promise.all(
    writers.map(async (writer, number) => {
      for (let turn = 0; turn < each; turn++) {
        const label = `writer${number}turn${turn}`;
        await writer.write(label);
        labels.push(label);
      }
    }),
  );
  return labels;
}

/** Starts a writer and kills it in mid-write, `rounds` times. Returns the acknowledged labels. */
export async function writeUntilKilled(
  start: () => Promise<Writer>,
  rounds: number,
): Promise<string[]> {
  const labels: string[] = [];
  for (let round = 0; round < rounds; round++) {
    const writer = await start();
    let killed = false;
    try {
      for (let turn = 0; ; turn++) {
        const label = `round${round}turn${turn}`;
        await writer.write(label);
        labels.push(label);
        if (turn > 0) continue;
        void sleep(3 + ((round * 7) % 23)).then(() => {
          killed = process.kill(writer.pid, "SIGKILL");
        });
      }
    } catch (error) {
      if (!killed) throw error;
    }
  }
  return labels;
}
