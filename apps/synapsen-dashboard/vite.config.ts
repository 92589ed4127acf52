import react from "@vitejs/plugin-react";
import { defaultClientConditions, defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  resolve: { conditions: ["@x/source", ...defaultClientConditions] },
  build: {
    outDir: "dist/page",
    // The first versions with `light-dark()`, on which the themes rest.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    modulePreload: false,
  },
});
