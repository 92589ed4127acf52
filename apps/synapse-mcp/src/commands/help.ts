// What a command's help says below its options. docs/commands.md is made from the help.

export const EXPORT_HELP = `
An export is fit to share. It leaves these out, and says how many:
  - files that were taken off their node, and new files that no task touched
  - activity about such files, and about removed nodes
  - labels that were taken from prompts, and the id of the client's session
  - local paths (inside a diff, only the workspace and the home folder)

HTML is the viewer as one offline file. It is view only, and has no history
slider and no "All changes". With --at it has no diffs.`;

export const REPORT_HELP = `
It takes this working tree's tasks from any number of sessions. One session's
failure stands until another passes the same command. The totals are those of
git diff against the base, plus untracked files.

--json is for local use, and withholds nothing. Among its keys:
  {tasks: [{label, verdict, files: [{path, added, removed}],
            runs: [{command, outcome}], flags: [{kind, path}]}],
   unowned: [{path}]}`;
