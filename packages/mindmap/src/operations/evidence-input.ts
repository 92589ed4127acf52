// Checks on evidence. Text and lists that are too long are cut, as a refusal would lose the record.
import { redact } from "@x/secrets/redact";
import { clip } from "@x/text";
import * as z from "zod/mini";
import en from "zod/v4/locales/en.js";
import { compact } from "../document.ts";
import {
  CHECK_KINDS,
  type Checks,
  type Commit,
  FLAG_KINDS,
  type Flag,
  type MapSession,
  RUN_OUTCOMES,
  type Run,
  SESSION_STATES,
} from "../evidence.ts";
import { invalid, readName, readTime } from "../input.ts";
import { KEPT, LIMITS } from "../limits.ts";
import { normalPath } from "../paths.ts";

// Built on first use, so that a page or a hook that never checks evidence does not pay for them.
function makeSchemas() {
  const text = z.string().check(z.minLength(1));
  const count = z.optional(z.int().check(z.nonnegative()));
  const commit = z.object({
    hash: z.string().check(z.regex(/^[\da-f]{4,64}$/)),
    subject: z.string(),
  });
  const run = z.object({
    command: text,
    kind: z.enum(CHECK_KINDS),
    outcome: z.enum(RUN_OUTCOMES),
    failingTests: z.optional(z.array(z.string())),
    moreFailing: count,
    timestamp: z.optional(text),
  });
  const flag = z.object({
    kind: z.enum(FLAG_KINDS),
    path: z.optional(text),
    line: count,
    detail: text,
    commit: z.optional(commit),
    test: z.optional(
      z.object({ name: z.optional(text), path: z.optional(text), passedSince: z.boolean() }),
    ),
    gotOut: z.optional(z.boolean()),
  });
  return {
    count,
    run,
    flags: z.array(flag),
    commits: z.array(commit),
    session: z.object({
      client: text,
      id: text,
      state: z.enum(SESSION_STATES),
      stuck: z.optional(z.boolean()),
      records: z.optional(z.boolean()),
      lastSeen: z.optional(text),
    }),
    checks: z.object({
      lastPass: z.optional(run),
      failing: z.array(run),
      changedFiles: z.array(text),
      moreFiles: count,
      likelyTests: z.optional(z.array(text)),
    }),
  };
}

type Schemas = ReturnType<typeof makeSchemas>;
let schemas: Schemas | undefined;

export function evidenceSchemas(): Schemas {
  schemas ??= makeSchemas();
  return schemas;
}

function parse<Name extends keyof Schemas>(name: Name, value: unknown): z.infer<Schemas[Name]> {
  const { data, error } = z.safeParse(evidenceSchemas()[name], value, { error: en().localeError });
  const issue = error?.issues[0];
  if (issue) throw invalid(`${[name, ...issue.path].join(".")}: ${issue.message}.`);
  return data as z.infer<Schemas[Name]>;
}

/** Redacted first, because a secret that is cut in two is no longer recognised. */
function kept(text: string, maxLength: number = LIMITS.labelLength): string {
  return clip(redact(text.replace(/\p{Surrogate}/gu, "\ufffd")), maxLength);
}

export function readCount(value: unknown): number | undefined {
  return parse("count", value) || undefined;
}

export function readRun(value: unknown, now: string): Run {
  const { command, kind, outcome, failingTests = [], ...run } = parse("run", value);
  const named = failingTests.slice(0, KEPT.failingTests).map((test) => kept(test, 300));
  return compact({
    command: kept(command),
    kind,
    outcome,
    failingTests: named.length > 0 ? named : undefined,
    moreFailing: (run.moreFailing ?? 0) + failingTests.length - named.length || undefined,
    timestamp: readTime(run.timestamp ?? now, "timestamp"),
  });
}

function keptCommit({ hash, subject }: Commit): Commit {
  return { hash, subject: kept(subject, 300) };
}

export function readCommits(value: unknown): Commit[] {
  return parse("commits", value).slice(0, KEPT.commits).map(keptCommit);
}

export function readFlags(value: unknown, folders: string[]): Flag[] {
  const pathOf = (path?: string): string | undefined => path && normalPath(path, "path", folders);
  return parse("flags", value)
    .slice(0, KEPT.flags)
    .map(({ kind, path, line, detail, commit, test, gotOut }) =>
      compact({
        kind,
        path: pathOf(path),
        line,
        detail: kept(detail),
        commit: commit && keptCommit(commit),
        test:
          test && compact({ ...test, name: test.name && kept(test.name), path: pathOf(test.path) }),
        gotOut,
      }),
    );
}

export function readSession(value: unknown, now: string): MapSession {
  const { client, id, state, stuck, records, lastSeen } = parse("session", value);
  return compact({
    client: readName(client, "client"),
    id: readName(id, "The session's id"),
    state,
    stuck: stuck || undefined,
    records: records || undefined,
    lastSeen: readTime(lastSeen ?? now, "lastSeen"),
  });
}

export function readChecks(value: unknown, folders: string[], now: string): Checks {
  const { lastPass, failing, changedFiles, moreFiles = 0, likelyTests } = parse("checks", value);
  const paths = (all: string[], most: number): string[] =>
    all.slice(0, most).map((path) => normalPath(path, "path", folders));
  return compact({
    lastPass: lastPass && readRun(lastPass, now),
    failing: failing.slice(-KEPT.failingChecks).map((run) => readRun(run, now)),
    changedFiles: paths(changedFiles, KEPT.changedFiles),
    moreFiles: moreFiles + Math.max(0, changedFiles.length - KEPT.changedFiles) || undefined,
    likelyTests: likelyTests?.length ? paths(likelyTests, KEPT.likelyTests) : undefined,
  });
}
