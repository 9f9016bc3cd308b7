import { createRequire } from "node:module";

export type { DatabaseSyncInstance, StatementSyncInstance } from "@photostructure/sqlite";

// Through `import` it takes twice as long, a tenth of a short command's time.
export const { DatabaseSync }: typeof import("@photostructure/sqlite") = createRequire(import.meta.url)(
  "@photostructure/sqlite",
);
