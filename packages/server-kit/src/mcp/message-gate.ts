import { Transform } from "node:stream";

export const MAX_MESSAGE_BYTES = 8 * 2 ** 20;

const NEWLINE = 0x0a;
const EDGE_BYTES = 200;

/**
 * Passes whole lines on, and skips one that is too long without holding it. The SDK would close
 * the connection over such a line, and leave its sender waiting.
 */
export function messageGate(refuse: (id: string | number | null) => void): Transform {
  let pieces: Buffer[] = [];
  let size = 0;
  return new Transform({
    // One line a chunk, however many arrive together.
    readableObjectMode: true,
    transform(chunk: Buffer, _encoding, done) {
      for (let start = 0; start < chunk.length; ) {
        const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
        pieces.push(chunk.subarray(start, end));
        size += end - start;
        start = end;
        const isTooLong = size > MAX_MESSAGE_BYTES;
        if (isTooLong && pieces.length > 3) pieces = [pieces[0]!, ...pieces.slice(-2)];
        if (chunk[end - 1] !== NEWLINE) break;
        const line = Buffer.concat(pieces);
        if (isTooLong) refuse(requestId(line));
        else if (size > 2) this.push(line);
        pieces = [];
        size = 0;
      }
      done();
    },
  });
}

/** Clients write the id before the parameters or after them, so the line's ends are enough. */
function requestId(line: Buffer): string | number | null {
  const head = line.subarray(0, EDGE_BYTES).toString().split('"params"')[0]!;
  const tail = line.subarray(-EDGE_BYTES).toString();
  const found =
    /"id":\s*(\d+|"[^"\\]*")/.exec(head) ?? /"id":\s*(\d+|"[^"\\]*")[^{}]*\}\s*$/.exec(tail);
  if (!found) return null;
  return found[1]!.startsWith('"') ? found[1]!.slice(1, -1) : Number(found[1]);
}
