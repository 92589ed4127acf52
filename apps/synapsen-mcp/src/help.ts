// What a command's help says below its options. docs/commands.md is made from the help.

export const WHY_HELP = `
The rows add up exactly as printed. Each is what its cause has built up so far,
so a rhythm that ended an hour ago still shows, fading. An event counts with the
jump that it really made, and "×3" is a burst of three. What an earlier version
of the profile left behind is "carried over".`;

export const OBSERVE_HELP = `
It compares the run with earlier ones of the same command and agent:
  repeat       the third run in a row with the same failure
  alternating  the fourth run of two failures, or two sets of tests, in turn
  plateau      the fourth run in which the failing set has not shrunk; the sixth
               for one test whose error is of a new kind each time
A pass clears the loop of each command that it covers, and a break of 6 hours
clears all. It exits with 0, and --json always has "outcome" and "stuck".

The run also moves the project's coding state, or the state of a --profile that
has the event tests_failed. --state and --journal apply unless --profile names
a profile without that event.`;

export const DASHBOARD_HELP = `
Give it the same --profile and --state as your agent's server has. It changes
nothing. Solid lines are history, dashed ones the forecast if nothing happens,
and a dotted one is where rhythm, mood and drift pull a level.

On the row of event marks, the arrow keys go from event to event, or with Shift
by a step in time. Home and End go to either end, and Esc leaves.`;

export const DOCTOR_HELP = `
It looks for malformed parts, unknown keys, couplings that can overwhelm their
target, loops that feed themselves, overlapping windows, events with no effect,
levels that never settle or stay at a bound, and bad days that end up calmer.`;

export const SIMULATE_HELP = `
The built-in scenarios are sampled hourly from Monday 2026-01-05:
  workweek  from 08:00; the event at 9, 11, 14, 16 and 18 hours into each day
  steady    from 09:00; the event at every interval
  quiet     from 09:00; nothing

A scenario file:
  {
    "profile": "focus",
    "overrides": { "adenosine_ceiling": 0 },
    "start": "2026-01-05T09:00:00Z",
    "timezone": "UTC",
    "actions": [
      { "at": 600, "op": "event", "name": "task_failure", "intensity": 1.5 },
      { "at": 900, "op": "inject", "name": "strain", "amount": 20 },
      { "at": 7200, "op": "settle", "amount": 0.6 }
    ],
    "sample_at": [600, 3600, 14400]
  }
"profile" is a bundled name, a path relative to the file, or a whole profile;
"overrides" replace its top-level keys. Times are seconds from "start". Without
"sample_at", samples are hourly until a day after the last action. "op" is also
contact, strain or rest (with amount), suspend, resume, note (with name and
severity) or stimulus (with amounts too). --profile and --timezone win.

--json prints {samples: [{at, hormones, baselines, states, bond, fatigue, bias}],
journal_rows}. A sample follows the actions of its instant, and its baselines
are the resting values.`;
