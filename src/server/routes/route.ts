// What the routes share.

import type { HttpBindings } from "@hono/node-server";
import { type OpenAPIHono, z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { failure } from "../schemas/results.js";

export type App = OpenAPIHono<{ Bindings: HttpBindings }>;

export const REFUSAL = {
  description: "A refusal or a failure",
  content: { "application/json": { schema: z.object({ error: failure }) } },
};

export function jsonBody<Schema extends z.ZodType>(schema: Schema) {
  return { required: true, content: { "application/json": { schema } } };
}

export function answering(schema: z.ZodType, description = "The answer") {
  return { 200: { description, content: { "application/json": { schema } } }, default: REFUSAL };
}

/** Sends JSON that a thread has already written. Hono cannot check such text against the route's schema. */
export function sendJson(c: Context, json: string, status: 200 | 202 = 200): never {
  return c.body(json, status, { "Content-Type": "application/json" }) as never;
}
