import { fileURLToPath } from "node:url";

/** The build copies the page next to the bundled scripts, and it goes wherever they are shipped. */
export const PAGE_FOLDER = fileURLToPath(new URL("page", import.meta.url));
