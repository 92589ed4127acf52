import { clip, safeLine } from "@x/text";
import { type LinkStyle, type MapNode, type Mindmap, type TaskStatus, walk } from "../document.ts";
import { CONCEPT_ICONS, type Line } from "./lines.ts";

const STATUS_GLYPHS: Record<TaskStatus, string> = {
  planned: "○",
  in_progress: "◐",
  completed: "✔",
  blocked: "✖",
};

const ARROWS: Record<LinkStyle, string> = { solid: "-->", dashed: "-.->", animated: "==>" };

/** Mermaid's `mindmap` syntax: the tree, with a leaf for each file. It has no way to draw links. */
export function* mindmapLines(map: Mindmap): Generator<Line> {
  const header: Line = { text: "mindmap" };
  const ancestors: Line[] = [];
  let count = 0;
  for (const { node, depth } of walk(map)) {
    const indent = "  ".repeat(depth + 1);
    // Our ids are not used, because `-` and some words mean things to Mermaid.
    const shape = depth === 0 ? `root((${caption(node)}))` : `n${++count}(${caption(node)})`;
    const line = { text: indent + shape, needs: [ancestors[depth - 1] ?? header] };
    ancestors[depth] = line;
    yield line;
    for (const { action, path, lines } of node.files) {
      const text = label(`${action.toUpperCase()} ${path}${lines ? `:${lines}` : ""}`);
      yield { text: `${indent}  n${++count}[${text}]`, needs: [line] };
    }
  }
}

/** A left-to-right flowchart: the tree, its links and its dependencies. */
export function* flowchartLines(map: Mindmap): Generator<Line> {
  const header: Line = { text: "flowchart LR" };
  const boxes = new Map<string, { name: string; line: Line }>();
  const edge = (from: string, arrow: string, to: string): Line => {
    const [start, end] = [boxes.get(from)!, boxes.get(to)!];
    return { text: `  ${start.name} ${arrow} ${end.name}`, needs: [start.line, end.line] };
  };

  const nodes = walk(map).map(({ node }) => node);
  for (const node of nodes) {
    const name = `n${boxes.size}`;
    const line = { text: `  ${name}[${caption(node)}]`, needs: [header] };
    boxes.set(node.id, { name, line });
    yield line;
    if (node.parent) yield edge(node.parent, "---", node.id);
  }
  for (const link of map.links) {
    yield edge(link.from, `${ARROWS[link.style]}|${label(link.label)}|`, link.to);
  }
  for (const { id, dependsOn = [] } of nodes) {
    for (const dependency of dependsOn) yield edge(id, '-.->|"depends on"|', dependency);
  }
}

function caption({ type, status, label: text }: MapNode): string {
  const glyph = status ? STATUS_GLYPHS[status] : CONCEPT_ICONS[type];
  return label(glyph ? `${glyph} ${text}` : text);
}

/**
 * A quoted label that is drawn as written. Even inside quotes, Mermaid reads HTML, Markdown,
 * `$$` maths, `%%` directives, `fa:` icons and `direction` statements, so these are broken up with
 * its `#code;` entities.
 */
function label(text: string): string {
  const special =
    /[#"%<>&\\`*~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=fa[a-z]?):|(?<=direction) |(?<=\])\(|^[-+=]|(?<=^\d+)[.)]/gu;
  let escaped = clip(safeLine(text), 1_000).replace(special, entity);
  // Mermaid takes a line with `style` or `classDef`, a colon and a `#` for CSS, and cuts its `;`.
  escaped = escaped.replace(/s(?=tyle)|c(?=lassDef)/g, (letter) =>
    escaped.includes(":") ? entity(letter) : letter,
  );
  return `"${escaped}"`;
}

function entity(character: string): string {
  return `#${character.codePointAt(0)};`;
}
