import { defineConfig } from "vite";

// One script and one style sheet, which the arena writes into each of its reports.
export default defineConfig({
  logLevel: "warn",
  build: {
    outDir: "dist/report",
    lib: {
      entry: "src/web/report/main.tsx",
      formats: ["iife"],
      name: "report",
      fileName: () => "report.js",
      cssFileName: "report",
    },
  },
});
