import "@x/page-kit/base.css";
import { createRoot } from "react-dom/client";
import { App } from "./app.tsx";
import { showExport } from "./state/files.ts";
import { connect, followAddress } from "./state/server.ts";
import { handleShortcut } from "./state/shortcuts.ts";

// An exported page carries its map, and has no server.
const exported = document.getElementById("exported-map")?.textContent;
if (exported) showExport(JSON.parse(exported));
else connect();

addEventListener("hashchange", followAddress);
addEventListener("keydown", handleShortcut);
createRoot(document.getElementById("app")!).render(<App />);
