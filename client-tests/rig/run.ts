import type { Asker, Move } from "./driver.ts";

export interface Script {
  moves?: Move[];
  subagentMoves?: Move[];
  /** Written to the client's stdin, which is closed once the client has printed `until`. */
  input?: { text: string; until: string };
}

export interface Job extends Script {
  client: string;
  project: string;
  /** Hindbrain's `cli.js`. */
  cli: string;
  argv: string[];
}

export interface ModelRequest {
  asker: Asker;
  atMs: number;
  json: string;
  /** Of the move that answered it. */
  tag?: string;
  megabytes?: number[];
}

export interface Outcome {
  code: number | null;
  output: string;
  requests: ModelRequest[];
}

/** What the model was sent in one start of a client. That, and not what a hook printed, counts. */
export class Run {
  readonly code: number | null;
  readonly output: string;
  readonly requests: ModelRequest[];
  /** The main agent's requests. */
  readonly main: ModelRequest[];

  constructor({ code, output, requests }: Outcome) {
    this.code = code;
    this.output = output;
    this.requests = requests;
    this.main = requests.filter(({ asker }) => asker === "main");
  }

  /** The request that the tagged move answered. */
  before(tag: string): ModelRequest {
    return this.#near(tag, 0);
  }

  /** The request that carried the tagged move's result. */
  after(tag: string): ModelRequest {
    return this.#near(tag, 1);
  }

  /** How many times the tagged move made the model hear `text`. */
  told(tag: string, text: string): number {
    return count(this.after(tag), text) - count(this.before(tag), text);
  }

  #near(tag: string, offset: number): ModelRequest {
    const at = this.main.findIndex((request) => request.tag === tag);
    const found = at >= 0 && this.main[at + offset];
    if (found) return found;
    throw new Error(`The client ended at "${tag}". It printed:\n${this.output.slice(-2000)}`);
  }
}

export function count({ json }: ModelRequest, text: string): number {
  return json.split(JSON.stringify(text).slice(1, -1)).length - 1;
}
