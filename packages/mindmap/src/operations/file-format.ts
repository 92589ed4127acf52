// The fields of a map's JSON file, in Synapse's format or our superset of it. Unknown keys are dropped.
import { redact } from "@x/secrets/redact";
import * as z from "zod/mini";
import { DIFF_NOTES, FILE_ACTIONS, LINK_STYLES, ROLES } from "../document.ts";
import { VERDICTS } from "../evidence.ts";
import { errorFor, field } from "../input.ts";
import { LIMITS } from "../limits.ts";

/** A field that may be left out, or be `null`, `""` or `false`. */
function ifSet<Value>(schema: z.ZodMiniType<Value>) {
  const set = z.transform((value): unknown => value || undefined);
  return z.optional(z.pipe(set, z.optional(schema)));
}

// Built on first use, since most processes import no file.
function makeSchemas() {
  const [id, time, name] = [field.id(), field.time(), field.name()];
  const path = ifSet(field.name(LIMITS.pathLength));
  const redacted = (text: z.ZodMiniString<string>) => text.check(z.overwrite<string>(redact));
  const label = redacted(name);
  const notes = z.nullish(redacted(field.text(LIMITS.notesLength)));
  const yes = ifSet(z.transform(() => true as const));
  const count = z.catch(z.coerce.number(), 0);
  const size = {
    addedLines: count,
    removedLines: count,
    binary: yes,
    tooLarge: yes,
    notes: ifSet(z.array(field.choice(DIFF_NOTES)).check(z.maxLength(DIFF_NOTES.length))),
  };
  return {
    header: z.object({
      id,
      title: label,
      titleFromPrompt: yes,
      workspacePath: path,
      repoPath: path,
      createdAt: time,
      updatedAt: time,
      archivedAt: ifSet(time),
      planless: yes,
    }),
    node: z.object({
      key: ifSet(name),
      label,
      labelFromPrompt: yes,
      notes,
      role: ifSet(field.choice(ROLES)),
      verdict: ifSet(field.choice(VERDICTS)),
      updatedAt: time,
      children: z.nullish(z.array(id).check(z.maxLength(LIMITS.nodesPerMap))),
    }),
    comment: z.object({
      text: redacted(field.name(LIMITS.commentLength)),
      timestamp: time,
      redacted: yes,
    }),
    file: z.object({
      timestamp: time,
      source: ifSet(field.choice(["watcher", "git", "hook"])),
      mark: ifSet(field.choice(["unlogged", "unconfirmed"])),
      wasRead: yes,
      unsure: yes,
    }),
    diff: z.object(size),
    overall: z.object({ ...size, action: ifSet(field.choice(FILE_ACTIONS)), stretches: count }),
    link: z.object({ label, style: z.nullish(field.choice(LINK_STYLES)), notes }),
    activity: z.object({
      timestamp: time,
      message: redacted(field.name(2 * LIMITS.notesLength)),
      nodeId: ifSet(id),
      file: path,
      actor: ifSet(field.choice(["agent", "person", "hook", "watcher", "git", "import"])),
    }),
  };
}

type Schemas = ReturnType<typeof makeSchemas>;
let schemas: Schemas | undefined;

/** What an error calls a part, or an item of a list. Anything else goes by its key. */
const NAMES: Record<string, string> = {
  header: "A mindmap file",
  comment: "A comment",
  "comment.text": "A comment",
  file: "A file",
  activity: "An entry",
  "children.item": "A child",
  "notes.item": "A note",
};

export function readPart<Part extends keyof Schemas>(
  part: Part,
  value: unknown,
): z.infer<Schemas[Part]> {
  schemas ??= makeSchemas();
  const { data, error } = z.safeParse(schemas[part], value, { reportInput: true });
  if (!error) return data as z.infer<Schemas[Part]>;
  const issue = error.issues[0]!;
  const keys = [part, ...issue.path].map((key) => (typeof key === "number" ? "item" : String(key)));
  throw errorFor(issue, NAMES[keys.slice(-2).join(".")] ?? keys.at(-1)!);
}
