import { createRequire } from "node:module";

export const { version, description }: Record<string, string> = createRequire(import.meta.url)("../../package.json");
