import { afterAll, beforeEach } from "vitest";
import { findPostgres, NO_POSTGRES, type Postgres, startPostgres } from "./postgres.ts";

/**
 * Gives the tests of this file one PostgreSQL, started when it is first asked for. With none
 * installed they are skipped and say so, but under CI they fail.
 */
export function usePostgres(): () => Promise<Postgres> {
  let server: Promise<Postgres> | undefined;
  const skips = !findPostgres() && !process.env.CI;
  if (skips) process.stderr.write(`Skipping the tests of teams. ${NO_POSTGRES}\n`);
  beforeEach(({ skip }) => skip(skips, NO_POSTGRES));
  afterAll(() => server?.then((started) => started.remove()));
  return () => {
    server ??= startPostgres();
    return server;
  };
}
