import { createRequire } from "node:module";
import { join } from "node:path";
import { app } from "../../tsup.base.ts";

const require = createRequire(import.meta.url);

// The viewer's built page is copied in, as `dist/page`.
export default app({
  publicDir: join(require.resolve("@x/synapse-viewer/package.json"), "../dist"),
});
