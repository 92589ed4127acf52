import { app } from "../../tsup.base.ts";

// The viewer's built page is copied in, as `dist/page`.
export default app({ publicDir: "../synapse-viewer/dist" });
