import { openDatabase } from "@x/store";
import { errorCode } from "@x/store/errors";

/**
 * Does the work unless another process holds the lock at `path`, and says whether it did. SQLite's
 * lock ends with its process, however that dies.
 */
export async function alone(path: string, work: () => Promise<void>): Promise<boolean> {
  const lock = openDatabase({ path, migrations: [], lockTimeoutMs: 0 });
  try {
    lock.raw.exec("BEGIN IMMEDIATE");
    await work();
    return true;
  } catch (error) {
    if (!errorCode(error)?.startsWith("SQLITE_BUSY")) throw error;
    return false;
  } finally {
    lock.close();
  }
}
