import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, parse } from "node:path";
import { finished, Readable } from "node:stream";
import { exportRequest } from "../schemas/bodies.js";
import { QUESTIONS } from "../schemas/questions.js";
import { parsed } from "../threads/lane.js";
import type { Service } from "../threads/service.js";
import { type App, REFUSAL } from "./route.js";

export function addExport(app: App, service: Service): void {
  // Only characters that need no quoting in a header.
  const stem = parse(service.served.file).name.replace(/[^\w.-]+/g, "_");
  const attachment = (ending: string) => ({
    "Content-Type": "application/octet-stream",
    "Content-Disposition": `attachment; filename="${stem}${ending}"`,
  });

  app.openapi(
    {
      method: "get",
      path: "/api/export/table",
      operationId: "exportTable",
      summary: "Every row of a table that passes a filter, as a CSV download",
      request: { query: QUESTIONS.table.query.omit({ limit: true, offset: true, evidence: true }) },
      responses: { 200: { description: "The file" }, default: REFUSAL },
    },
    async (c) => {
      const csv = parsed(await service.exports.run("tableAsCsv", { ...c.req.valid("query"), evidence: 1 }));
      return c.body(csv, 200, attachment("-table.csv"));
    },
  );

  app.openapi(
    {
      method: "get",
      path: "/api/export",
      operationId: "export",
      summary: "The network, or the part that passes a filter, as a download",
      request: { query: exportRequest },
      responses: { 200: { description: "The file. A format of several files is zipped." }, default: REFUSAL },
    },
    async (c) => {
      const { format, ...view } = c.req.valid("query");
      const folder = await mkdtemp(join(tmpdir(), "relatum-export-"));
      let content: Readable | undefined;
      try {
        const path = parsed(await service.exports.run("exportTo", { format, folder, view }));
        const file = await open(path);
        const { size } = await file.stat();
        content = file.createReadStream();
        return c.body(Readable.toWeb(content) as ReadableStream, 200, {
          ...attachment(basename(path).replace("export", "")),
          "Content-Length": String(size),
        });
      } finally {
        // However the download ends, and also if the client has gone already.
        finished(c.env.outgoing, () => {
          content?.destroy();
          rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(console.error);
        });
      }
    },
  );
}
