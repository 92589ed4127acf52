// Recording many concepts and their links in one call.
import { InputError } from "@x/store/errors";
import { plural } from "@x/text";
import { type NodeFields, ROOT_ID } from "../document.ts";
import { invalid, pastLimit, quoted, readList, readName, readObject } from "../input.ts";
import { LIMITS } from "../limits.ts";
import type { Draft } from "./draft.ts";
import { attachFiles } from "./files.ts";
import { putLink } from "./links.ts";
import { changeNode, createNode, setDependencies } from "./nodes.ts";
import { place } from "./tree.ts";
import type { ConceptInput, OperationOf } from "./types.ts";

export function mapArchitecture(draft: Draft, operation: OperationOf<"mapArchitecture">): void {
  const concepts = readConcepts(operation.nodes);
  const links = readList(operation.links, "links", LIMITS.batchSize);
  let container =
    operation.parentId === undefined ? undefined : draft.require(operation.parentId, "parentId");
  const defaultParent = (): NodeFields => (container ??= modelBranch(draft));

  const placed = new Map<string, string>();
  const lookUp = (key: string): string | undefined => placed.get(key) ?? draft.find(key)?.id;

  // A parentKey may point forward, so a concept is placed after its parent, whatever their order.
  const put = (key: string, descendants: string[]): string => {
    const known = placed.get(key);
    if (known) return known;
    if (descendants.includes(key)) throw parentCycle([...descendants, key]);
    if (descendants.length > LIMITS.depth) throw pastLimit("The tree", LIMITS.depth, "levels");
    const concept = concepts.get(key)!;
    const parentKey = concept.parentKey ? readName(concept.parentKey, "parentKey") : undefined;
    const parent =
      parentKey &&
      (concepts.has(parentKey)
        ? put(parentKey, [...descendants, key])
        : draft.require(parentKey, `parentKey of ${quoted(key)}`).id);

    let node = draft.find(key) && draft.requireEditable(key, "key");
    if (node) {
      changeNode(draft, node, concept);
      if (parent && parent !== node.parent) place(draft, node, parent);
    } else {
      node = createNode(
        draft,
        parent || defaultParent().id,
        { ...concept, key },
        { type: "component" },
      );
    }
    attachFiles(draft, node.id, concept.files);
    placed.set(key, node.id);
    return node.id;
  };
  for (const key of concepts.keys()) put(key, []);
  for (const [key, { dependsOn }] of concepts) setDependencies(draft, placed.get(key)!, dependsOn);

  let linked = 0;
  for (const link of links) {
    const ends = [readName(readObject(link, "A link").from, "from"), readName(link.to, "to")];
    const [from, to] = ends.map(lookUp);
    if (from && to) {
      putLink(draft, from, to, link);
      linked++;
    } else {
      const [start, end] = ends.map((key) => quoted(key, 40));
      draft.warnings.push(`Skipped the link ${start} → ${end}: unknown key ${from ? end : start}.`);
    }
  }
  draft.nodeId = (container ?? existingModelBranch(draft))?.id;
  draft.say(`Mapped HLD mental model: ${plural(placed.size, "node")}, ${plural(linked, "link")}`, {
    nodeId: container?.id ?? [...placed.values()][0],
  });
}

function readConcepts(nodes: ConceptInput[]): Map<string, ConceptInput> {
  const concepts = new Map<string, ConceptInput>();
  for (const concept of readList(nodes, "nodes", LIMITS.batchSize)) {
    const key = readName(readObject(concept, "A node").key, "key");
    if (concepts.has(key)) throw invalid(`The key ${quoted(key)} is given twice in nodes.`);
    concepts.set(key, concept);
  }
  return concepts;
}

/** The branch that we have used before, or else one that the agent named as Synapse expects. */
function existingModelBranch(draft: Draft): NodeFields | undefined {
  const components = draft.state.childrenOfType(ROOT_ID, "component");
  return (
    components.find((node) => node.role === "model") ??
    components.find((node) => /mental model|hld|architecture/i.test(node.label))
  );
}

function modelBranch(draft: Draft): NodeFields {
  const branch = existingModelBranch(draft);
  const label = "Code Mental Model (HLD)";
  if (!branch) return createNode(draft, ROOT_ID, { label }, { type: "component", role: "model" });
  if (!branch.role) draft.patch({ kind: "update", id: branch.id, set: { role: "model" } });
  return branch;
}

function parentCycle(keys: string[]): InputError {
  const chain = keys.map((key) => quoted(key, 40)).join(" → ");
  return new InputError("parent_cycle", `parentKey makes a cycle: ${chain}. Drop one of them.`);
}
