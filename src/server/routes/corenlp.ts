import { z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { readRequest } from "../corenlp/request.js";
import type { Service } from "../threads/service.js";
import { type App, sendJson } from "./route.js";

const PROBES = { "/ping": "pong\n", "/live": "live\n", "/ready": "ready\n" };
const PLAIN_TEXT = { "text/plain": { schema: z.string() } };

export function addCoreNlp(app: App, service: Service, middleware: MiddlewareHandler[]): void {
  for (const [path, answer] of Object.entries(PROBES)) app.get(path, (c) => c.text(answer));
  app.openapi(
    {
      method: "post",
      path: "/",
      operationId: "coreNlp",
      summary: "Triples, as CoreNLP's server gives them for the openie annotator",
      middleware,
      request: {
        query: z.object({ properties: z.string().optional(), props: z.string().optional() }),
        body: { required: true, content: PLAIN_TEXT },
      },
      responses: {
        200: { description: "CoreNLP's JSON" },
        default: { description: "The cause and its remedy, as plain text", content: PLAIN_TEXT },
      },
    },
    async (c) => {
      const { props = "", properties = props } = c.req.valid("query");
      const request = readRequest(properties, await c.req.text(), c.req.header("content-type"));
      return sendJson(c, await service.analysis(request.text).run("coreNlp", request));
    },
  );
}
