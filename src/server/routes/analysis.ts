import { z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { textToAnalyse } from "../schemas/bodies.js";
import { instance, sentence } from "../schemas/results.js";
import type { Service } from "../threads/service.js";
import { type App, answering, jsonBody, sendJson } from "./route.js";

const ROUTES = [
  { name: "extract", task: "instances", summary: "The instances of a text, by any method", item: instance },
  { name: "parse", task: "sentences", summary: "The sentences of a text, tagged and parsed", item: sentence },
] as const;

export function addAnalysis(app: App, service: Service, middleware: MiddlewareHandler[]): void {
  for (const { name, task, summary, item } of ROUTES) {
    const responses = answering(z.object({ [task]: z.array(item) }));
    const route = { method: "post", path: `/api/${name}`, operationId: name, summary, middleware, responses } as const;
    app.openapi({ ...route, request: { body: jsonBody(textToAnalyse) } }, async (c) => {
      const { options, ...document } = c.req.valid("json");
      return sendJson(c, await service.analysis(document.text).run(task, { document, options }));
    });
  }
}
