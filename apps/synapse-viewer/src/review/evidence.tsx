// biome-ignore-all lint/suspicious/noArrayIndexKey: runs, tests and flags have only their order
import "./evidence.css";
import { type MapNode, type Run, VERDICT_MEANINGS, type Verdict } from "@x/mindmap";
import { plural, terminalSafe } from "@x/text";
import { Check, CircleHelp, GitCommitHorizontal, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { showInReview } from "../state/navigation.ts";
import { VERDICTS } from "../ui/kinds.tsx";
import { clockTime, dateAndTime } from "../ui/time.ts";
import { FlagNote } from "./flags.tsx";

const OUTCOMES = {
  passed: { name: "Passed", Icon: Check, tone: "good" },
  failed: { name: "Failed", Icon: X, tone: "bad" },
  unknown: { name: "Outcome unknown", Icon: CircleHelp, tone: "plain" },
};

const KIND_NAMES = {
  test: undefined,
  typecheck: "types",
  lint: "lint",
  build: "build",
  script: "script",
};

export function VerdictPill({ verdict }: { verdict: Verdict | undefined }): ReactNode {
  if (!verdict) return null;
  const { name, Icon, tone } = VERDICTS[verdict];
  return (
    <span className={`pill ${tone}`} title={VERDICT_MEANINGS[verdict]}>
      <Icon size={12} /> {name}
    </span>
  );
}

/** What hooks saw of a task: its flags, its runs and its commits. */
export function Evidence({ node }: { node: MapNode }): ReactNode {
  const { id, flags = [], runs, commits = [] } = node;
  return (
    <div className="evidence">
      {flags.map((flag, index) => (
        <FlagNote key={index} flag={flag} onShow={() => showInReview(id, flag.path)} />
      ))}
      {runs && <Runs runs={runs} earlier={node.earlierRuns} />}
      {commits.map(({ hash, subject }) => (
        <p key={hash} className="commit">
          <GitCommitHorizontal size={15} role="img" aria-label="Commit" />
          <code title={hash}>{hash.slice(0, 8)}</code>
          <span className="prose">{subject}</span>
        </p>
      ))}
    </div>
  );
}

/** The last run of each command, which is what counts, and on request all of them. */
function Runs({ runs, earlier = 0 }: { runs: Run[]; earlier?: number }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const lastOfEach = new Set(new Map(runs.map((run) => [run.command, run])).values());
  const shown = showsAll ? runs : runs.filter((run) => lastOfEach.has(run));
  return (
    <section className="runs" aria-label="Runs">
      {showsAll && earlier > 0 && (
        <p className="run muted">{plural(earlier, "earlier run")}, not kept</p>
      )}
      {shown.map((run, index) => (
        <RunRow key={index} run={run} />
      ))}
      {runs.length > lastOfEach.size && (
        <button
          type="button"
          className="run all-runs"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll
            ? "Show the last run of each command"
            : `Show all ${plural(runs.length, "run")}`}
          <span className="run-strip" aria-hidden="true">
            {runs.slice(-16).map(({ outcome }, index) => {
              const { Icon, tone } = OUTCOMES[outcome];
              return <Icon key={index} size={12} strokeWidth={3} className={`tone-${tone}`} />;
            })}
          </span>
        </button>
      )}
    </section>
  );
}

function RunRow({ run }: { run: Run }): ReactNode {
  const { command, kind, outcome, timestamp } = run;
  const { name, Icon, tone } = OUTCOMES[outcome];
  return (
    <div className="run">
      <Icon size={15} strokeWidth={2.5} className={`tone-${tone}`} />
      <div className="run-body">
        <code>{terminalSafe(command)}</code>{" "}
        {KIND_NAMES[kind] && <span className="pill">{KIND_NAMES[kind]}</span>}
        <FailingTests run={run} />
      </div>
      <span className={`tone-${tone}`}>{name}</span>
      <time dateTime={timestamp} title={dateAndTime(timestamp)}>
        {clockTime(timestamp)}
      </time>
    </div>
  );
}

export function FailingTests({ run }: { run: Run }): ReactNode {
  const { failingTests = [], moreFailing } = run;
  if (failingTests.length === 0) return null;
  return (
    <ul className="failing-tests" aria-label="Failing tests">
      {failingTests.map((test, index) => (
        <li key={index}>{terminalSafe(test)}</li>
      ))}
      {moreFailing && <li className="muted">and {moreFailing} more</li>}
    </ul>
  );
}
