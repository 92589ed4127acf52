import { errorMessage } from "@x/store/errors";
import type { Flags } from "../flags.ts";
import { States } from "../states.ts";

interface Opened {
  states: States;
  revision: string;
}

/** Notices any process's writes to the state that the flags select. */
export class StateWatcher {
  readonly #flags: Flags;
  readonly #onChange: () => void;
  #opened: Opened;

  /** Throws if the profile or the state cannot be used. */
  constructor(flags: Flags, onChange: () => void) {
    this.#flags = flags;
    this.#onChange = onChange;
    this.#opened = open(flags);
  }

  /** Calls `onChange` if the state has been written since the last check. */
  check(): void {
    const revision = revisionOrFault(this.#opened.states);
    if (revision === this.#opened.revision) return;
    this.#opened.revision = revision;
    this.#onChange();
  }

  /**
   * The state as a command would find it now. A dashboard runs for days, in which its profile may
   * be edited, and its state file removed or restored.
   */
  reopen(): States {
    const fresh = open(this.#flags);
    // Checked after opening, so that no write falls between the old revision and the new one.
    this.check();
    this.close();
    this.#opened = fresh;
    return fresh.states;
  }

  close(): void {
    this.#opened.states.close();
  }
}

function open(flags: Flags): Opened {
  const states = new States(flags);
  try {
    return { states, revision: states.engine().revision() };
  } catch (error) {
    states.close();
    throw error;
  }
}

/** A damaged state counts as a change, so that the page loads again and shows the error. */
function revisionOrFault(states: States): string {
  try {
    return states.engine().revision();
  } catch (error) {
    return errorMessage(error);
  }
}
