// What Node calls a pipe is a socket, which a command cannot open again as /dev/stdout.
import { type ChildProcess, spawnSync } from "node:child_process";
import { closeSync, constants, fstatSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import spawn from "cross-spawn";

interface Pipe {
  reader: number;
  writer: number;
}

/** `outputs` are its stdout and stderr. Where ours go to one place they are one, which keeps their order. */
export function spawnWithPipes(
  program: string,
  args: string[],
): { child: ChildProcess; outputs: Readable[] } {
  const pipes = process.platform === "win32" ? undefined : makePipes(goToOnePlace() ? 1 : 2);
  if (!pipes) {
    const child = spawn(program, args, { stdio: ["inherit", "pipe", "pipe"] });
    return { child, outputs: [child.stdout!, child.stderr!] };
  }
  const child = spawn(program, args, {
    stdio: ["inherit", pipes[0]!.writer, pipes.at(-1)!.writer],
  });
  for (const { writer } of pipes) closeSync(writer);
  return { child, outputs: pipes.map(({ reader }) => new Socket({ fd: reader, writable: false })) };
}

function goToOnePlace(): boolean {
  const [out, error] = [fstatSync(1), fstatSync(2)];
  return out.ino !== 0 && out.ino === error.ino && out.dev === error.dev;
}

/** Undefined where a sandbox allows none. */
function makePipes(count: number): Pipe[] | undefined {
  let folder: string;
  try {
    folder = mkdtempSync(join(tmpdir(), "hindbrain-run-"));
  } catch {
    return undefined;
  }
  try {
    const paths = Array.from({ length: count }, (_, number) => join(folder, `${number}`));
    if (spawnSync("mkfifo", paths).status !== 0) return undefined;
    return paths.map((path) => ({
      reader: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK),
      writer: openSync(path, constants.O_WRONLY),
    }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
