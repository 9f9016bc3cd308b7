// What a client needs to know of this server.

import { basename } from "node:path";
import { z } from "@hono/zod-openapi";
import { ARGUMENT_KINDS, METHODS } from "../../core/options.js";
import { description, version } from "../../core/package.js";
import { FORMATS } from "../../documents/formats.js";
import { EXPORT_FORMATS } from "../../exports/formats/index.js";
import type { Served } from "../threads/worker.js";
import { type App, answering, sendJson } from "./route.js";

const about = z.object({
  relatum: z.string().describe("Its version"),
  network: z.string().describe("The file's name, without its folder"),
  readOnly: z.boolean(),
  uploadMegabytes: z.number(),
  methods: z.array(z.enum(METHODS)),
  argumentKinds: z.array(z.enum(ARGUMENT_KINDS)),
  exportFormats: z.array(z.enum(EXPORT_FORMATS)),
  extensions: z.array(z.string()).describe("Of the files that can be added"),
});
export type About = z.output<typeof about>;

export function addAbout(app: App, { file, readOnly }: Served, uploadMegabytes: number): void {
  const answer: About = {
    relatum: version,
    network: basename(file),
    readOnly,
    uploadMegabytes,
    methods: [...METHODS],
    argumentKinds: [...ARGUMENT_KINDS],
    exportFormats: [...EXPORT_FORMATS],
    extensions: Object.values(FORMATS).flatMap(({ extensions }) => [...extensions]),
  };
  const summary = "What this server allows, and the choices that it offers";
  app.openapi({ method: "get", path: "/api/about", operationId: "about", summary, responses: answering(about) }, (c) =>
    sendJson(c, JSON.stringify(answer)),
  );
  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  app.doc31("/openapi.json", {
    openapi: "3.1.0",
    info: { title: "relatum", version, description },
    // A token is needed only if the server was started with one.
    security: [{}, { token: [] }],
  });
}
