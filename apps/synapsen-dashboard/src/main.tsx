import "@x/page-kit/base.css";
import "uplot/dist/uPlot.min.css";
import "./styles/page.css";
import "./styles/now.css";
import "./styles/history.css";
import "./styles/cursor.css";
import "./styles/side.css";
import { createRoot } from "react-dom/client";
import { App } from "./app.tsx";

createRoot(document.getElementById("app")!).render(<App />);
