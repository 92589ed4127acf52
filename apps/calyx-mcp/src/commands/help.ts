// What a command's help says below its options. docs/commands.md is made from the help.

export const LEARN_HELP = `
The repository may be bare. In a blobless clone, learn fetches the old versions
that it needs in one batch, and says so. A treeless clone has too little to
learn from. Nothing else makes git fetch.`;

export const CHECK_HELP = `
It first learns the history: up to a change's base and never from the change, or
for files up to where HEAD left the default branch. If the budget runs out, it
says what it skipped. With no lessons or a shallow clone it warns, and passes.

It skips, and names, documents, data, binary and UTF-16 files, secret files and
files over 1 MB. A merge that is being committed answers only for alarms that
none of its parents had, and gets no cautions.

Formats:
  json    {files, alarms, cautions, against, skipped, warnings, errors}
          A caution is {path, line, commit, subject, test: {name, path} or null}.
  sarif   SARIF 2.1.0, with paths from the repository's root
  github  annotations, and a job summary in GITHUB_STEP_SUMMARY

Exit codes: 1 for an alarm; else 2 for a usage mistake or a named file that
cannot be read, and 3 for any other failure. A caution changes none of them.`;

export const DISMISS_HELP = `
An id may be shortened to four characters. A dismissal holds until it is undone,
even if the same fix is learned again in that file. Dismissing a lesson also
silences the cautions about its commit, and a global lesson in every project.`;

export const FORGET_HELP = `
The text leaves the store and its backups, with the failure and the success that
a lesson was cut from. Exports and other lessons keep their own copies. Only
remembering or importing a lesson brings it back: learn and the hooks do not.`;

export const SHARE_HELP = `
With no terminal, lessons that hold uncommitted code wait for --yes. Global
lessons and failures with no fix are never shared. A line that you deleted from
the file stays out, unless you name its id. If the file has a merge conflict,
share keeps both sides. A line that cannot be read must be mended first.`;

export const EXPORT_HELP = `
It holds lessons, open failures and dismissals, and replaces no file but an
earlier export. --project also takes the folder or id of a project that has gone.`;

export const RESET_HELP = `
While the setting "learn" is on, the next session learns the history again.`;
