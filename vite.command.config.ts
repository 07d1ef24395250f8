import { defineConfig } from "vite";

// Node loads a few CommonJS chunks in about a third of the time that it takes over the same ES modules.
export default defineConfig({
  logLevel: "warn",
  ssr: { noExternal: true, external: ["tinypool", "@dimforge/rapier3d-deterministic-compat", "sirv", "ws"] },
  build: {
    ssr: "src/cli/main.ts",
    outDir: "dist/command",
    // Minifying starts no sooner, and at times made the bowling simulator five times slower.
    minify: false,
    target: "node20",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      output: {
        format: "cjs",
        strict: true,
        entryFileNames: "rumpus.cjs",
        chunkFileNames: "[name]-[hash].cjs",
        // Finding and opening a file costs more than reading what is in it, so what is used together is one file.
        codeSplitting: {
          groups: [
            { name: "words", test: /core[\\/](errors|text|grid|game|levels|settings)\.ts/, priority: 3 },
            {
              name: "records",
              test: /core[\\/](record|session|fingerprint|local-time)|storage[\\/](shelves|journal)/,
              priority: 2,
            },
            {
              name: "screens",
              test: /core[\\/]model|terminal[\\/](host|kit[\\/](app|viewport|page))/,
              priority: 1,
            },
          ],
        },
      },
    },
  },
});
