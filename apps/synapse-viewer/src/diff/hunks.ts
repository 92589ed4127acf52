export interface DiffLine {
  sign: "+" | "-" | " ";
  text: string;
  /** In the new file; for a removed line, in the old one. */
  number: number;
}

export interface Hunk {
  header: string;
  lines: DiffLine[];
}

/** Reads unified hunks, from the first `@@` on. */
export function readHunks(patch: string): Hunk[] {
  const hunks: Hunk[] = [];
  let [oldNumber, newNumber] = [0, 0];
  for (const line of patch.split("\n")) {
    const header = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@/.exec(line);
    const sign = line[0];
    if (header) {
      [oldNumber, newNumber] = [Number(header[1]), Number(header[2])];
      hunks.push({ header: header[0], lines: [] });
    } else if (sign === "+" || sign === "-" || sign === " ") {
      const text = line.slice(1).replace(/\r$/, "");
      hunks.at(-1)?.lines.push({ sign, text, number: sign === "-" ? oldNumber : newNumber });
      if (sign !== "+") oldNumber++;
      if (sign !== "-") newNumber++;
    }
  }
  return hunks;
}
