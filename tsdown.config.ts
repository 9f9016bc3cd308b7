// Node takes about a millisecond to find and read a module, so the package ships a few large ones. tsc writes the types.

import license from "rollup-plugin-license";
import { defineConfig } from "tsdown";

/** Each takes these modules and all that they import, but for what an earlier chunk has. The rest is split as it is used. */
const CHUNKS = {
  core: /rolldown.runtime|src.(?:core.|cli.output|documents.(?:dates|formats)|relations.settings|server.options|exports.formats.index|pipeline.formats.names)/,
  names: /src.(?:entities.(?:short-forms|nicknames|informal-names)|network.analysis-rows)/,
  network: /src.network.index/,
  language: /src.language.(?:language|outlines.outline)\./,
  analysis: /src.(?:pipeline.jobs|extractors.default.default-method)/,
  intake: /src.pipeline.extract\./,
};

export default defineConfig({
  entry: [
    "src/index.ts",
    "src/exports/retriever.ts",
    "src/server/api.ts",
    "src/cli/main.ts",
    // Programs of other processes and threads.
    "src/pipeline/worker-main.ts",
    "src/server/threads/worker.ts",
    "src/documents/pdf/program.ts",
  ],
  clean: ["dist/*", "!dist/types", "!dist/web"],
  dts: false,
  fixedExtension: false,
  report: false,
  logLevel: "warn",
  checks: { pluginTimings: false, ineffectiveDynamicImport: false },
  deps: {
    // Libraries under devDependencies are bundled, and so is zod, whose hundred modules take 60 ms to load.
    // The server's libraries extend zod, so it takes the installed copy, as they do.
    alwaysBundle: (id, importer = "") => id === "zod" && !/src.server./.test(importer),
    onlyBundle: false,
  },
  plugins: [license({ thirdParty: { output: "dist/licences.txt" } })],
  outputOptions: {
    chunkFileNames: "chunks/[name]-[hash].js",
    comments: false,
    codeSplitting: { groups: Object.entries(CHUNKS).map(([name, test]) => ({ name, test })) },
  },
});
