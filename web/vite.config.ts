import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  logLevel: "warn",
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    license: { fileName: "licences.md" },
    rolldownOptions: {
      // One script and one style sheet, under the names by which the HTML export finds them.
      output: { entryFileNames: "explorer.js", assetFileNames: "explorer[extname]" },
      // SWR's "use client" means nothing to a page that is all client.
      onwarn: (warning, warn) => warning.code === "MODULE_LEVEL_DIRECTIVE" || warn(warning),
    },
  },
});
