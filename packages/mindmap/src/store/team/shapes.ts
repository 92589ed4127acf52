// What another machine may send. Fields that a later version adds are kept, unread.
import * as z from "zod/mini";
import { array, literal, looseObject, optional } from "zod/mini";
import {
  CHANGE_KINDS,
  DIFF_NOTES,
  FILE_ACTIONS,
  LINK_STYLES,
  NODE_TYPES,
  RESOLUTIONS,
  ROLES,
  TASK_STATUSES,
} from "../../document.ts";
import { VERDICTS } from "../../evidence.ts";
import { LIMITS } from "../../limits.ts";
import { evidenceSchemas } from "../../operations/evidence-input.ts";

const evidence = evidenceSchemas();
// Redaction can lengthen what was stored right at a limit.
const upTo = (length: number) => z.string().check(z.maxLength(2 * length));
const [label, path, notes] = [LIMITS.labelLength, LIMITS.pathLength, LIMITS.notesLength].map(
  upTo,
) as [z.ZodMiniString, z.ZodMiniString, z.ZodMiniString];
const id = z.string().check(z.regex(/^(?!__proto__$)[\w-]{1,100}$/));
const time = z.iso.datetime();
const count = z.int().check(z.nonnegative());
const flag = optional(literal(true));
const actor = z.enum(["agent", "person", "hook", "watcher", "git", "import"]);
const action = z.enum(FILE_ACTIONS);

const changes = array(
  looseObject({
    kind: z.enum(CHANGE_KINDS),
    symbol: notes,
    previousSymbol: optional(notes),
    detail: optional(notes),
  }),
);
const size = { addedLines: count, removedLines: count, notes: optional(array(z.enum(DIFF_NOTES))) };
const overall = looseObject({ ...size, action: optional(action), stretches: count });
const diffStat = { ...size, changes, overall: optional(overall) };
const place = z.object({
  path,
  line: count,
  endLine: optional(count),
  side: optional(literal("old")),
  code: notes,
});
const comment = looseObject({
  text: upTo(LIMITS.commentLength),
  timestamp: time,
  at: optional(place),
  seq: optional(count),
  author: optional(label),
});
const run = z.extend(evidence.run, { timestamp: time });

/** For the fields of an update: those in `always` may be left out, and the rest also removed. */
function update(always: z.core.$ZodLooseShape, sometimes: z.core.$ZodLooseShape) {
  return looseObject({
    ...z.partial(z.object(always)).shape,
    ...Object.fromEntries(Object.entries(sometimes).map(([key, type]) => [key, z.nullish(type)])),
  });
}

const nodeAlways = { type: z.enum([...NODE_TYPES, "root"]), label, updatedAt: time };
const nodeSometimes = {
  status: z.enum(TASK_STATUSES),
  notes,
  resolution: z.enum(RESOLUTIONS),
  role: z.enum(ROLES),
  key: label,
  dependsOn: array(id),
  runs: array(run),
  earlierRuns: count,
  verdict: z.enum(VERDICTS),
  flags: evidence.flags,
  commits: evidence.commits,
};
const absent = optional(z.never());
const node = looseObject({
  ...z.partial(z.object(nodeSometimes)).shape,
  ...nodeAlways,
  id,
  parent: z.nullable(id),
  comments: optional(array(comment)),
  files: absent,
  children: absent,
});
const nodeUpdate = z.extend(update(nodeAlways, nodeSometimes), {
  id: absent,
  parent: absent,
  comments: absent,
  files: absent,
  children: absent,
});
// Unknown fields are dropped here, since a header's can name a folder on this machine.
const headerUpdate = z.object(
  update(
    { title: label, createdAt: time, updatedAt: time },
    {
      titleFromPrompt: literal(true),
      planless: literal(true),
      archivedAt: time,
      deliveredSeq: count,
      session: z.extend(evidence.session, { lastSeen: time }),
      checks: evidence.checks,
    },
  ).shape,
);
const touch = looseObject({
  path,
  action,
  timestamp: time,
  previousPath: optional(path),
  lines: optional(label),
  symbols: optional(array(notes)),
  changes: optional(changes),
  summary: optional(notes),
  source: optional(z.enum(["watcher", "git", "hook"])),
  mark: optional(z.enum(["unlogged", "unconfirmed"])),
  diff: optional(looseObject(diffStat)),
});
const link = looseObject({
  id,
  from: id,
  to: id,
  label,
  style: z.enum(LINK_STYLES),
  notes: optional(notes),
});

const patch = z.discriminatedUnion("kind", [
  z.object({ kind: literal("header"), set: headerUpdate }),
  z.object({ kind: literal("add"), node }),
  z.object({ kind: literal("update"), id, set: nodeUpdate }),
  z.object({ kind: literal("move"), id, parent: id, before: optional(id) }),
  z.object({ kind: literal("remove"), id }),
  z.object({ kind: literal("comment"), id, comment }),
  z.object({ kind: literal("run"), id, run, keep: count }),
  z.object({ kind: literal("touch"), id, touch }),
  z.object({ kind: literal("untouch"), id, path }),
  z.object({ kind: literal("link"), link }),
  z.object({ kind: literal("unlink"), id }),
]);
const activity = looseObject({
  timestamp: time,
  message: notes,
  nodeId: optional(id),
  file: optional(path),
  actor: optional(actor),
});
const member = z.object({ person: label, machine: label, takesComments: flag });
const diffs = array(
  looseObject({
    ...diffStat,
    nodeId: id,
    path,
    action,
    previousPath: optional(path),
    patch: z.string(),
  }),
);

const SHAPES = {
  map: z.object({
    member,
    entry: z.object({
      seq: count,
      timestamp: time,
      actor,
      activity: array(activity),
      patches: array(patch),
    }),
  }),
  diffs: z.object({ path, tasks: diffs, net: optional(diffs) }),
  comment: z.object({ member, nodeId: id, text: z.string(), at: optional(place) }),
};

export function readShape<Name extends keyof typeof SHAPES>(
  name: Name,
  value: unknown,
): z.infer<(typeof SHAPES)[Name]> {
  const result = SHAPES[name].safeParse(value);
  if (result.success) return result.data as z.infer<(typeof SHAPES)[Name]>;
  throw new Error(`its field "${result.error.issues[0]!.path.join(".")}" is malformed`);
}
