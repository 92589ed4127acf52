// biome-ignore-all lint/suspicious/noArrayIndexKey: runs and flags have only their order
import { type Checks, FLAG_TITLES, isOpenFlag, type Mindmap, type Run } from "@x/mindmap";
import { plural, terminalSafe } from "@x/text";
import { Flag, FlaskConical, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { showInReview } from "../state/navigation.ts";
import { Paged } from "../ui/controls.tsx";
import { type Tone, VERDICTS } from "../ui/kinds.tsx";
import { clockTime, dateAndTime } from "../ui/time.ts";
import { FailingTests } from "./evidence.tsx";
import { flagPlace } from "./flags.tsx";
import type { ReviewItem } from "./items.ts";

const FLAGS_SHOWN = 6;
const FILES_SHOWN = 12;

/** Where the work stands now, and what to look at first. Nothing for a map with no hooks behind it. */
export function StateNow({ map, items }: { map: Mindmap; items: ReviewItem[] }): ReactNode {
  const { checks } = map;
  const flagged = items.flatMap(({ node, number }) =>
    (node.flags ?? []).filter(isOpenFlag).map((flag) => ({ flag, node, number })),
  );
  if (!checks && flagged.length === 0) return null;
  return (
    <section className="state-now" aria-label="State now">
      {checks?.failing.map((run, index) => (
        <Fact
          key={index}
          {...VERDICTS.failing}
          title={
            <>
              Failing: <Command run={run} />
            </>
          }
          run={run}
        >
          <FailingTests run={run} />
        </Fact>
      ))}
      {checks && <SinceLastPass checks={checks} items={items} />}
      {checks?.likelyTests && (
        <Fact Icon={FlaskConical} tone="plain" title="Likely tests that have not run since">
          <ul className="paths">
            {checks.likelyTests.map((path) => (
              <li key={path}>
                <code>{terminalSafe(path)}</code>
              </li>
            ))}
          </ul>
        </Fact>
      )}
      {flagged.length > 0 && (
        <Fact
          Icon={Flag}
          tone="warn"
          title={`${plural(flagged.length, "thing")} worth a second look`}
        >
          <Paged items={flagged} first={FLAGS_SHOWN}>
            {(shown) =>
              shown.map(({ flag, node, number }, index) => (
                <button
                  key={index}
                  type="button"
                  className="row"
                  onClick={() => showInReview(node.id, flag.path)}
                >
                  <span className="row-label">
                    <span className="link">{FLAG_TITLES[flag.kind]}</span>{" "}
                    {flag.path ? <code>{flagPlace(flag)}</code> : flag.detail}
                  </span>
                  {number && <span className="muted">Task {number}</span>}
                </button>
              ))
            }
          </Paged>
        </Fact>
      )}
    </section>
  );
}

function SinceLastPass({ checks, items }: { checks: Checks; items: ReviewItem[] }): ReactNode {
  const { lastPass, failing, changedFiles, moreFiles = 0 } = checks;
  if (changedFiles.length === 0) {
    if (!lastPass)
      return (
        failing.length === 0 && <Fact {...VERDICTS.unchecked} title="No test run has passed yet" />
      );
    const title = (
      <>
        No code has changed since <Command run={lastPass} /> passed
      </>
    );
    return <Fact {...VERDICTS.checked} title={title} run={lastPass} />;
  }
  const files = plural(changedFiles.length + moreFiles, "file");
  const title = lastPass ? (
    <>
      {files} changed since <Command run={lastPass} /> passed
    </>
  ) : (
    `${files} changed, and no test run has passed`
  );
  const lastToChange = new Map(
    items.flatMap(({ node, edits }) => edits.map(({ path }) => [path, node.id])),
  );
  return (
    <Fact {...VERDICTS[lastPass ? "stale" : "unchecked"]} title={title} run={lastPass}>
      <Paged items={changedFiles} first={FILES_SHOWN}>
        {(shown) => (
          <ul className="paths">
            {shown.map((path) => (
              <li key={path}>
                <button
                  type="button"
                  disabled={!lastToChange.has(path)}
                  onClick={() => showInReview(lastToChange.get(path)!, path)}
                >
                  <code>{terminalSafe(path)}</code>
                </button>
              </li>
            ))}
            {moreFiles > 0 && shown.length === changedFiles.length && (
              <li className="muted">and {moreFiles} more</li>
            )}
          </ul>
        )}
      </Paged>
    </Fact>
  );
}

function Command({ run }: { run: Run }): ReactNode {
  return <code className="command">{terminalSafe(run.command)}</code>;
}

function Fact(props: {
  Icon: LucideIcon;
  tone: Tone;
  title: ReactNode;
  run?: Run;
  children?: ReactNode;
}): ReactNode {
  const { Icon, run } = props;
  return (
    <div className="fact">
      <span className={`badge ${props.tone}`}>
        <Icon size={16} />
      </span>
      <div>
        <h3>{props.title}</h3>
        {props.children}
      </div>
      {run && (
        <time dateTime={run.timestamp} title={dateAndTime(run.timestamp)}>
          {clockTime(run.timestamp)}
        </time>
      )}
    </div>
  );
}
