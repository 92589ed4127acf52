import { InputError } from "@x/store/errors";
import { compact, LINK_STYLES, type Link } from "../document.ts";
import { invalid, nameOf, quoted, readChoice, readLabel, readName, readNotes } from "../input.ts";
import type { Draft } from "./draft.ts";
import type { LinkInput, OperationOf } from "./types.ts";

/** Adds a link, or updates the one with the same ends and label. */
export function putLink(draft: Draft, from: string, to: string, input: LinkInput): Link {
  const label = readLabel(input.label, "label");
  const existing = draft.state.linksBetween(from, to).find((link) => link.label === label);
  const link = compact({
    id: existing?.id ?? draft.newId("l_"),
    from,
    to,
    label,
    style: readChoice(input.style ?? existing?.style ?? "solid", "style", LINK_STYLES),
    notes: (readNotes(input.notes, "notes") ?? existing?.notes) || undefined,
  });
  draft.patch({ kind: "link", link });
  return link;
}

export function link(draft: Draft, operation: OperationOf<"link">): void {
  const from = draft.require(operation.from, "from").id;
  const added = putLink(draft, from, draft.require(operation.to, "to").id, operation);
  draft.say(`Linked ${describe(draft, added)}`, { nodeId: from });
}

export function unlink(draft: Draft, operation: OperationOf<"unlink">): void {
  for (const link of findLinks(draft, operation)) {
    draft.patch({ kind: "unlink", id: link.id });
    draft.say(`Unlinked ${describe(draft, link)}`, { nodeId: link.from });
  }
}

function findLinks(draft: Draft, { linkId, from, to, label }: OperationOf<"unlink">): Link[] {
  if (linkId !== undefined) {
    const link = draft.state.link(readName(linkId, "linkId"));
    if (link) return [link];
    throw new InputError("unknown_link", `Link ${quoted(linkId)} was not found in this mindmap.`);
  }
  if (from === undefined || to === undefined) throw invalid("Give linkId, or both from and to.");
  const links = draft.state.linksBetween(
    draft.require(from, "from").id,
    draft.require(to, "to").id,
  );
  const wanted = label === undefined ? undefined : readLabel(label, "label");
  const matches = links.filter((link) => wanted === undefined || link.label === wanted);
  if (matches.length > 0) return matches;
  const labels = links.slice(0, 5).map((link) => quoted(link.label, 40));
  const advice = labels.length > 0 ? ` with that label; try ${labels.join(", ")}` : "";
  throw new InputError("unknown_link", `No link from ${quoted(from)} to ${quoted(to)}${advice}.`);
}

function describe(draft: Draft, link: Link): string {
  const name = (id: string): string => nameOf(draft.state.node(id)!);
  return `${name(link.from)} ──[${link.label}]──▶ ${name(link.to)}`;
}
