import { asText, type Diagnostic, excerpt } from "../diagnostics.ts";
import type { Topology, TopologyEdge, TopologyNode } from "./graph.ts";
import { type Token, tokenize } from "./tokens.ts";
import { readJump, readNode } from "./words.ts";

export interface ParsedTopology extends Topology {
  diagnostics: Diagnostic[];
}

/** Reads the arrow notation of a topology section, in linear time. Never throws. */
export function parseTopology(text: string): ParsedTopology {
  const builder = new GraphBuilder();
  for (const token of tokenize(asText(text))) builder.add(token);
  return builder.finish();
}

const OPPOSITES = new Map([
  ["yes", "no"],
  ["no", "yes"],
  ["working", "failing"],
  ["failing", "working"],
]);

/**
 * Finds the gate that a labelled edge leaves. Published graphs indent unreliably, so it is the
 * nearest gate before the edge that lacks its label.
 */
class OpenExits {
  #waiting = new Map<string, string[]>([...OPPOSITES.keys()].map((label) => [label, []]));
  #taken = new Set<string>();
  latest: string | undefined;

  open({ id, kind }: TopologyNode): void {
    this.latest = id;
    for (const label of kind === "gate" ? ["yes", "no"] : ["working", "failing"]) {
      this.#waiting.get(label)?.push(id);
    }
  }

  take(label: string, previous: string | undefined): string | undefined {
    const opposite = OPPOSITES.get(label);
    if (!opposite) return this.latest;
    const waiting = this.#waiting.get(label)!;
    // A label straight after a gate or check is its own, whichever pair it belongs to.
    if (previous !== undefined && previous === this.latest) {
      waiting.push(previous);
      this.#waiting.get(opposite)!.push(previous);
    }
    let id = waiting.pop();
    while (id !== undefined && this.#taken.has(`${label} ${id}`)) id = waiting.pop();
    this.#taken.add(`${label} ${id}`);
    return id;
  }
}

class GraphBuilder {
  #nodes: TopologyNode[] = [];
  #edges: TopologyEdge[] = [];
  #diagnostics: Diagnostic[] = [];
  #timesNamed = new Map<string, number>();
  #exits = new OpenExits();
  /** Open forks, innermost last, each with the ends of its finished branches. */
  #forks: { id: string; tails: string[] }[] = [];
  /** The word before this token: the node that it defined, or only the id that it jumped to. */
  #previous: { id: string; node?: TopologyNode } | undefined;
  /** An arrow that still needs its target. */
  #arrow: Pick<TopologyEdge, "from" | "label"> | undefined;

  add(token: Token): void {
    if (token.type === "word") this.#addWord(token.text, token.unclosed);
    else if (token.type === "branch") this.#addBranch(token.text);
    else if (token.type === "arrow") this.#addArrow(token.text, token.label);
    else {
      this.#report("truncated", 'The topology is cut short by "...".');
      this.#arrow = undefined;
    }
  }

  finish(): ParsedTopology {
    if (this.#arrow) this.#report("stray_arrow", "The last arrow leads nowhere.");
    const defined = new Set(this.#nodes.map((node) => node.id));
    for (const { to: id } of this.#edges) {
      if (defined.has(id)) continue;
      this.#report("unknown_target", `A jump leads to ${id}, which is not defined.`);
      // A stand-in keeps the promise that both ends of every edge are nodes.
      this.#nodes.push({ id, kind: "other", name: id, label: "", text: id });
      defined.add(id);
    }
    return { nodes: this.#nodes, edges: this.#edges, diagnostics: this.#diagnostics };
  }

  #addArrow(text: string, label: string | undefined): void {
    const previous = this.#previous;
    if (!previous || (this.#arrow && !label)) {
      this.#report("stray_arrow", `No node stands before ${excerpt(text)}.`);
      return;
    }
    if (this.#arrow) this.#report("stray_arrow", `No node stands before ${excerpt(text)}.`);
    if (!label) {
      if (!previous.node) this.#report("stray_arrow", `"->" follows the jump to ${previous.id}.`);
      this.#arrow = { from: previous.id };
      return;
    }
    const gate = this.#exits.take(label, previous.node?.id);
    if (!gate) this.#report("orphan_label", `No gate is left to take ${excerpt(text)}.`);
    this.#arrow = { from: gate ?? previous.id, label };
  }

  #addBranch(text: string): void {
    const fork = this.#forks.at(-1);
    if (!fork) {
      this.#report("stray_arrow", `No FORK stands before ${excerpt(text)}.`);
      this.#arrow = this.#previous && { from: this.#previous.id };
      return;
    }
    const tail = this.#previous?.node;
    if (tail && tail.id !== fork.id && tail.kind !== "end") fork.tails.push(tail.id);
    this.#arrow = { from: fork.id };
  }

  #addWord(text: string, unclosed: boolean): void {
    if (unclosed) this.#report("unclosed_bracket", `A bracket in ${excerpt(text)} never closes.`);
    const arrow = this.#arrow ?? this.#impliedArrow(text);
    this.#arrow = undefined;

    const jump = readJump(text);
    if (jump && arrow) {
      const to = jump.target ?? this.#nodes[0]!.id;
      this.#edges.push({ ...arrow, to, jump: text });
      this.#previous = { id: to };
      return;
    }

    const node = this.#define(text);
    if (node.kind === "gate" || node.kind === "check") this.#exits.open(node);
    if (node.kind === "fork") this.#forks.push({ id: node.id, tails: [] });
    if (node.kind === "join") {
      for (const from of this.#forks.pop()?.tails ?? []) this.#edges.push({ from, to: node.id });
    }
    if (arrow) this.#edges.push({ ...arrow, to: node.id });
    this.#previous = { id: node.id, node };
  }

  /** `for_each(x): S2:y` and `SORTED[x] W[k]` are written with no arrow. Others forgot theirs. */
  #impliedArrow(text: string): { from: string } | undefined {
    if (!this.#previous) return undefined;
    const { node } = this.#previous;
    if (!node || !/[:\]]$/.test(node.text)) {
      this.#report("missing_arrow", `No arrow leads to ${excerpt(text)}.`);
    }
    return node && node.kind !== "end" ? { from: node.id } : undefined;
  }

  #define(text: string): TopologyNode {
    const parts = readNode(text);
    const count = (this.#timesNamed.get(parts.name) ?? 0) + 1;
    this.#timesNamed.set(parts.name, count);
    const isNumbered = /^[SGM]\d+[a-z]?$/.test(parts.name);
    if (isNumbered && count > 1) this.#report("repeated_node", `${parts.name} is defined twice.`);
    const node = {
      id: isNumbered && count === 1 ? parts.name : `${parts.name}#${count}`,
      ...parts,
    };
    this.#nodes.push(node);
    return node;
  }

  #report(code: Diagnostic["code"], message: string): void {
    this.#diagnostics.push({ code, message });
  }
}
