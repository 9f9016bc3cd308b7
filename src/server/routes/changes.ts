import { z } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler } from "hono";
import { RelatumError } from "../../core/errors.js";
import { atOnceUpTo, bodyUpTo, inUtf8 } from "../guards.js";
import { Jobs } from "../jobs.js";
import { correctionRequest, documentsToAdd, filesToAdd, waiting } from "../schemas/bodies.js";
import { wholeNumber } from "../schemas/parameters.js";
import { correction, job } from "../schemas/results.js";
import type { Addition } from "../threads/changes.js";
import type { Service } from "../threads/service.js";
import { type App, answering, jsonBody, sendJson } from "./route.js";

/** Refuses before the body is read. */
function mayChange(service: Service): MiddlewareHandler {
  return (_, next) => {
    if (service.served.readOnly) {
      const remedy = "To change the network, start the server without --read-only.";
      throw new RelatumError("read-only", "This server is read-only.", { remedy });
    }
    service.changes.checkRoom();
    return next();
  };
}

export function addDocumentChanges(app: App, service: Service, uploadMegabytes: number): void {
  const jobs = new Jobs(service);
  const withRoom = [mayChange(service), atOnceUpTo(service.changes.settings.queue, "changes")];
  const adding = {
    method: "post" as const,
    middleware: [
      ...withRoom,
      bodyUpTo(uploadMegabytes, "Send less at a time, raise --max-upload, or use `relatum build`."),
    ],
    responses: { ...answering(job, "The job has ended"), 202: answering(job, "The job is under way")[200] },
  };

  async function start(c: Context, addition: Addition, wait: boolean | undefined): Promise<never> {
    const { job, ended } = jobs.start(addition);
    if (wait) await ended;
    if (wait && job.error) throw new RelatumError(job.error.code, job.error.message, job.error);
    c.header("Location", `/api/jobs/${job.id}`);
    return sendJson(c, JSON.stringify(job), wait ? 200 : 202);
  }

  app.openapi(
    {
      ...adding,
      path: "/api/documents",
      middleware: [...adding.middleware, inUtf8],
      operationId: "addDocuments",
      summary: "Add documents, or replace those that were sent with the same ids",
      request: { query: waiting, body: jsonBody(documentsToAdd) },
    },
    (c) => start(c, c.req.valid("json"), c.req.valid("query").wait),
  );

  app.openapi(
    {
      ...adding,
      path: "/api/files",
      operationId: "addFiles",
      summary: "Add the documents of files, in any format that build reads",
      request: { query: waiting, body: { required: true, content: { "multipart/form-data": { schema: filesToAdd } } } },
    },
    async (c) => {
      const { file: files, ...reading } = c.req.valid("form");
      const uploads = await Promise.all(
        files.map(async (file) => ({ name: file.name, content: new Uint8Array(await file.arrayBuffer()) })),
      );
      return start(c, { uploads, reading }, c.req.valid("query").wait);
    },
  );

  app.openapi(
    {
      method: "get",
      path: "/api/jobs",
      operationId: "jobs",
      summary: "The last additions, the latest first",
      responses: answering(z.object({ items: z.array(job) })),
    },
    (c) => sendJson(c, JSON.stringify({ items: jobs.all() })),
  );

  app.openapi(
    {
      method: "get",
      path: "/api/jobs/{id}",
      operationId: "job",
      summary: "How far an addition is",
      request: { params: z.object({ id: z.string() }) },
      responses: answering(job),
    },
    (c) => sendJson(c, JSON.stringify(jobs.find(c.req.valid("param").id))),
  );

  app.openapi(
    {
      method: "delete",
      path: "/api/document",
      operationId: "removeDocument",
      summary: "Take a document out, text and all",
      middleware: withRoom,
      request: { query: z.strictObject({ id: z.string() }) },
      responses: answering(z.object({ removed: z.string() })),
    },
    async (c) => sendJson(c, await service.remove(c.req.valid("query").id)),
  );
}

export function addCorrections(app: App, service: Service): void {
  app.openapi(
    {
      method: "post",
      path: "/api/corrections",
      operationId: "correct",
      summary: "Merge or split entities, or reject an instance",
      middleware: [mayChange(service), bodyUpTo(1, "Name fewer documents at a time."), inUtf8],
      request: { body: jsonBody(correctionRequest) },
      responses: answering(correction, "The correction, with the id that undoes it"),
    },
    async (c) => sendJson(c, await service.changes.run("correct", c.req.valid("json"))),
  );

  app.openapi(
    {
      method: "delete",
      path: "/api/corrections/{id}",
      operationId: "undo",
      summary: "Undo a correction",
      middleware: [mayChange(service)],
      request: { params: z.object({ id: wholeNumber(1) }) },
      responses: answering(correction, "The correction that was undone"),
    },
    async (c) => sendJson(c, await service.changes.run("undo", c.req.valid("param").id)),
  );
}
