// Runs when relatum is installed. On Linux x64, onnxruntime-node's own script then downloads CUDA libraries, and if
// it cannot, npm deletes that package although its CPU runtime is whole. So a copy of that part is put by first.

import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const spare = fileURLToPath(new URL("../spare/node_modules", import.meta.url));
const isDependency = dirname(spare).split(sep).includes("node_modules");
const downloads =
  process.platform === "linux" && process.arch === "x64" && process.env.ONNXRUNTIME_NODE_INSTALL !== "skip";

/** Copies these parts of a package, as the file `user` finds it, and gives the path of its main file. */
function copy(name, parts, user) {
  const main = createRequire(user).resolve(name);
  const folder = main.slice(0, main.lastIndexOf(`${sep}dist${sep}`));
  for (const part of ["package.json", ...parts])
    cpSync(join(folder, part), join(spare, name, part), { recursive: true });
  return main;
}

try {
  if (isDependency && downloads) {
    const runtime = copy("onnxruntime-node", ["dist", "bin/napi-v6/linux/x64"], import.meta.url);
    copy("onnxruntime-common", ["dist"], runtime);
  }
} catch (error) {
  // As with --omit=optional. relatum works all the same, and says so if it has to run on WebAssembly.
  console.warn(`relatum kept no copy of onnxruntime-node: ${error.message}`);
}
