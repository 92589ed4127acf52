import { type Machine, thisMachine } from "../machine.ts";

/** The world that a command runs in. */
export interface Context {
  machine: Machine;
  /** Results. */
  print(text: string): void;
  /** Everything else. */
  tell(text: string): void;
  /** Missing without a terminal. `undefined` is the answer of a user who cancels. */
  confirm?(question: string, suggested: boolean): Promise<boolean | undefined>;
}

export function processContext(): Context {
  return {
    machine: thisMachine(),
    print: (text) => void process.stdout.write(`${text}\n`),
    tell: (text) => void process.stderr.write(`${text}\n`),
    confirm: process.stdin.isTTY && process.stderr.isTTY ? confirmOnTerminal : undefined,
  };
}

async function confirmOnTerminal(
  message: string,
  initialValue: boolean,
): Promise<boolean | undefined> {
  const { confirm } = await import("@clack/prompts");
  const answer = await confirm({ message, initialValue, output: process.stderr });
  return typeof answer === "boolean" ? answer : undefined;
}
