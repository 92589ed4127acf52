import { cp, rm } from "node:fs/promises";
import { basename } from "node:path";
import { app, type Plugin } from "../../tsup.base.ts";

// Node takes over half a millisecond to load each file, and a bundle is cut into a file for each
// set of its lazy parts that share code. So the hook's front, its body, the server and the
// other commands are bundled apart.
const apart: Plugin = {
  name: "apart",
  setup(build) {
    build.onResolve({ filter: /^\.\/(program|respond|mcp\/serve)\.ts$/ }, ({ path }) => ({
      path: `./${basename(path, ".ts")}.js`,
      external: true,
    }));
  },
};

// The builds run at once, so none of them may clean up.
await rm("dist", { recursive: true, force: true });

export default [
  app({ clean: false, esbuildPlugins: [apart] }),
  app({ clean: false, entry: ["src/hooks/respond.ts"] }),
  app({ clean: false, entry: ["src/mcp/serve.ts"] }),
  app({ clean: false, entry: ["src/hooks/opencode-plugin.ts"] }),
  app({
    clean: false,
    entry: ["src/program.ts"],
    async onSuccess() {
      for (const server of ["calyx-mcp", "synapse-mcp", "synapsen-mcp", "harness-mcp"]) {
        await cp(`../${server}/dist`, `dist/servers/${server}`, { recursive: true });
      }
    },
  }),
];
