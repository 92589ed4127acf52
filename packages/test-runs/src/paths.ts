/** Starts at a root, a drive, a home folder or a variable, so no other folder comes before it. */
const ROOTED = /^(?:[/~$`]|[A-Za-z]:\/)/;

/** Joins and tidies paths as text, since the files may be on another machine. */
export function joinPath(folder: string, path: string): string {
  const [base, rest] = [folder, path].map((text) => text.replaceAll("\\", "/")) as [string, string];
  const whole = ROOTED.test(rest) ? rest : `${base || "."}/${rest}`;
  const parts: string[] = [];
  for (const part of whole.split("/")) {
    const canClimb = parts.length > 0 && !/^(?:\.\.$|[~$`])/.test(parts.at(-1)!);
    if (part === ".." && canClimb) parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return (whole.startsWith("/") ? "/" : "") + parts.join("/") || ".";
}
