import { packageFile } from "../../src/core/package.js";

/** The built package, as users import it. */
export const library: typeof import("../../src/index.js") = await import(packageFile("dist/index.js").href);
