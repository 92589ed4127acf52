import { cp, rm } from "node:fs/promises";
import { basename } from "node:path";
import { app, type Plugin } from "../../tsup.base.ts";

// Node takes over half a millisecond to load each file, and a bundle is cut into a file for each
// set of its lazy parts that share code. So the hook's front, its body and the other commands are
// bundled apart: the front is then one file, and an edit needs few more.
const apart: Plugin = {
  name: "apart",
  setup(build) {
    build.onResolve({ filter: /^\.\/(respond|program)\.ts$/ }, ({ path }) => ({
      path: `./${basename(path, ".ts")}.js`,
      external: true,
    }));
  },
};

// Hooks fetch code procedures by id. The other modes and the search index, several megabytes,
// are already here once, inside the harness server.
const codeProceduresOnly: Plugin = {
  name: "code-procedures-only",
  setup(build) {
    const filter = /generated[\\/](.*-index|(reasoning|anti-deception|memory)-operations)\.js$/;
    build.onLoad({ filter }, () => ({ contents: 'throw new Error("Not part of this build.");' }));
  },
};

// The three builds run at once, so none of them may clean up.
await rm("dist", { recursive: true, force: true });

export default [
  app({ clean: false, esbuildPlugins: [apart] }),
  app({ clean: false, entry: ["src/hooks/respond.ts"], esbuildPlugins: [codeProceduresOnly] }),
  app({
    clean: false,
    entry: ["src/program.ts"],
    esbuildPlugins: [codeProceduresOnly],
    async onSuccess() {
      for (const server of ["calyx-mcp", "synapse-mcp", "synapsen-mcp", "harness-mcp"]) {
        await cp(`../${server}/dist`, `dist/servers/${server}`, { recursive: true });
      }
    },
  }),
];
