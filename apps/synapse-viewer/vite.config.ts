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
    // One script and one style sheet under fixed names, because the HTML export inlines them.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      // React Flow's compiler runtime has a directive that means nothing once it is compiled.
      checks: { moduleLevelDirective: false },
      output: { entryFileNames: "viewer.js", assetFileNames: "viewer[extname]" },
    },
  },
});
