import { errorCode, errorMessage, HindbrainError } from "./errors.ts";

const EXPLANATIONS: [cause: RegExp, code: string, explain: (path: string) => string][] = [
  [
    /^SQLITE_(CORRUPT|NOTADB|IOERR_SHORT_READ)/,
    "store_damaged",
    (path) =>
      `${path} is damaged, and was left as it is. Restore it from a backup, or move it away to start afresh.`,
  ],
  [
    /^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)$/,
    "disk_full",
    (path) => `The disk that holds ${path} is full; nothing was saved. Free some space and retry.`,
  ],
  [
    /^SQLITE_(IOERR_(SHM(OPEN|LOCK|MAP)|(RD|CHECKRESERVED)?LOCK)|PROTOCOL)$/,
    "disk_error",
    (path) =>
      `Could not lock ${path}; nothing was saved. If it is in a network folder, choose a data folder on a local disk.`,
  ],
  [
    /^SQLITE_IOERR/,
    "disk_error",
    (path) =>
      `Could not read or write ${path}; nothing was saved. The disk may be full or failing.`,
  ],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/,
    "access_denied",
    (path) =>
      `${path} is read-only or not yours; nothing was saved. Check its permissions and its folder's.`,
  ],
  [
    /^(ENOTDIR|EEXIST|EISDIR)$/,
    "bad_path",
    (path) => `Cannot use ${path}: there is a file where a folder should be, or the reverse.`,
  ],
  [
    /^SQLITE_BUSY/,
    "store_busy",
    (path) => `Another process has kept ${path} locked for too long; nothing was saved. Retry.`,
  ],
];

/** Turns a known failure of the disk or of SQLite into one that names the cause and the fix. */
export function explainSystemError(error: unknown, path = "The store"): unknown {
  const cause = errorCode(error) ?? "";
  const known = EXPLANATIONS.find(([pattern]) => pattern.test(cause));
  if (!known) return error;
  const [, code, explain] = known;
  return new HindbrainError(code, `${explain(path)} (${errorMessage(error)})`, { cause: error });
}

/** Runs `work`, explaining any failure of the disk in terms of `path`. */
export function atPath<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw explainSystemError(error, path);
  }
}
