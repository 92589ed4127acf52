// Starts a real PostgreSQL on loopback. Free of the test runner, so that benchmarks can use it too.
import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

const DEBIAN = "/usr/lib/postgresql";
const PASSWORD = "owners-password";

export const NO_POSTGRES = "No PostgreSQL found: install it, or put initdb's folder on PATH.";

/** The folder of the server's programs. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort().reverse() : [];
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions.map((version) => join(DEBIAN, version, "bin")),
  ];
  return folders.find((folder) =>
    ["initdb", "postgres", "psql"].every((name) => existsSync(join(folder, name))),
  );
}

export interface Postgres {
  /** Its data folder, where a relative path in a setting starts. */
  folder: string;
  /** Makes an empty database, and gives its owner's URL. */
  newDatabase(): Promise<string>;
  /** What psql prints, bare. */
  sql(url: string, text: string): Promise<string>;
  /** Writes a file that the server may read, as for a certificate. */
  writeFile(name: string, content: string): void;
  /** As in a crash: no checkpoint, and no word to its clients. */
  crash(): Promise<void>;
  start(settings?: Record<string, string>): Promise<void>;
  remove(): Promise<void>;
}

/** Without `isDurable` it survives its own crash but not the machine's, and is much quicker. */
export async function startPostgres({ isDurable = false } = {}): Promise<Postgres> {
  const bin = findPostgres();
  if (!bin) throw new Error(NO_POSTGRES);
  // PostgreSQL refuses to run as root.
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]));
  const user = process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
  // Root's own temporary folder may be closed to that user.
  const top = mkdtempSync(join(user ? "/tmp" : tmpdir(), "hindbrain-postgres-"));
  const folder = join(top, "data");
  const options = { ...user, cwd: top, env: { LC_ALL: "C" } };
  const own = (path: string): void => user && chownSync(path, user.uid, user.gid);
  const write = (path: string, content: string): void => {
    writeFileSync(path, content, { mode: 0o600 });
    own(path);
  };
  const run = async (program: string, ...args: string[]): Promise<string> =>
    (await promisify(execFile)(join(bin, program), args, { ...options, maxBuffer: 2 ** 30 }))
      .stdout;
  own(top);
  write(join(top, "password"), PASSWORD);
  const how = ["--no-sync", "--encoding=UTF8", "--auth=scram-sha-256", "--pwfile=password"];
  await run("initdb", "--username=owner", ...how, folder);

  const port = await freePort();
  const urlOf = (database: string) => `postgres://owner:${PASSWORD}@127.0.0.1:${port}/${database}`;
  let server: ChildProcess | undefined;
  let databases = 0;
  const quit = (): unknown => server?.kill("SIGQUIT");
  process.on("exit", quit);
  const postgres: Postgres = {
    folder,
    async newDatabase() {
      const name = `team${++databases}`;
      await postgres.sql(urlOf("postgres"), `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
    sql: async (url, text) => (await run("psql", "-XAtq", "-c", text, url)).trim(),
    writeFile: (name, content) => write(join(folder, name), content),
    async crash() {
      if (server?.exitCode === null && quit()) await once(server, "exit");
    },
    async start(settings = {}) {
      const all = {
        port,
        listen_addresses: "127.0.0.1",
        unix_socket_directories: "",
        fsync: isDurable ? "on" : "off",
        // Containers often have little shared memory.
        dynamic_shared_memory_type: "mmap",
        ...settings,
      };
      const args = Object.entries(all).map(([name, value]) => `--${name}=${value}`);
      server = spawn(join(bin, "postgres"), ["-D", folder, ...args], options);
      await untilReady(server);
    },
    async remove() {
      await postgres.crash();
      process.off("exit", quit);
      rmSync(top, { recursive: true, force: true, maxRetries: 3 });
    },
  };
  await postgres.start();
  return postgres;
}

function untilReady(server: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    let log = "";
    server.on("error", reject).on("close", () => reject(new Error(`PostgreSQL ended:\n${log}`)));
    server.stderr!.on("data", (chunk) => {
      log = (log + chunk).slice(-10_000);
      if (log.includes("ready to accept connections")) resolve();
    });
  });
}

/**
 * Below the ports that the system hands out by itself. While the server is down, one of those could
 * go to another test's connection.
 */
async function freePort(): Promise<number> {
  for (;;) {
    const probe = createServer().listen(20_000 + Math.floor(Math.random() * 10_000), "127.0.0.1");
    const isFree = await once(probe, "listening").then(Boolean, () => false);
    if (!isFree) continue;
    const { port } = probe.address() as AddressInfo;
    await once(probe.close(), "close");
    return port;
  }
}
