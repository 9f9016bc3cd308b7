// The one module that knows where the package lies. It asks by name, so the answer is the same from src/ and from dist/.

import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const require = createRequire(import.meta.url);
const MANIFEST = require.resolve("relatum/package.json");

export const { version, description }: Record<string, string> = require(MANIFEST);

/** A file or folder of the package, such as "models/tagger.onnx". */
export function packageFile(path: string): URL {
  return new URL(path, pathToFileURL(MANIFEST));
}
