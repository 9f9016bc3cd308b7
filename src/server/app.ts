// The HTTP server's routes, behind its guards.

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { OpenAPIHono, z } from "@hono/zod-openapi";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { RelatumError } from "../core/errors.js";
import { packageFile } from "../core/package.js";
import { failureOf, statusOf } from "./failures.js";
import { atOnceUpTo, bodyUpTo, inUtf8, ownSiteOnly, withToken } from "./guards.js";
import { addAbout } from "./routes/about.js";
import { addAnalysis } from "./routes/analysis.js";
import { addCorrections, addDocumentChanges } from "./routes/changes.js";
import { addCoreNlp } from "./routes/corenlp.js";
import { addExport } from "./routes/export.js";
import { addQuestions } from "./routes/questions.js";
import type { App } from "./routes/route.js";
import type { Service } from "./threads/service.js";

export interface AppSettings {
  readonly host: string;
  readonly allowHost: readonly string[];
  readonly token?: string;
  readonly maxUpload: number;
}

/** The built explorer, whether we run from src or from dist. */
const EXPLORER = fileURLToPath(packageFile("dist/web/"));
const SELF = "'self'";
const NONE = "'none'";
const SEE_OPENAPI = "/openapi.json lists every request and its parameters.";
const NAME_THE_TYPE = 'Send "Content-Type: application/json", as curl does with --json. Files go in a multipart form.';
const TEXT_MEGABYTES = 2;
const TEXTS_AT_ONCE = 128;

const HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [NONE],
    scriptSrc: [SELF],
    styleSrc: [SELF],
    fontSrc: [SELF],
    connectSrc: [SELF],
    // The explorer draws its pictures, and lays out its graphs, in objects of its own making.
    imgSrc: [SELF, "data:", "blob:"],
    workerSrc: [SELF, "blob:"],
    baseUri: [NONE],
    formAction: [SELF],
    frameAncestors: [NONE],
  },
  xFrameOptions: "DENY",
  strictTransportSecurity: false,
});

export function createApp(service: Service, { host, allowHost, token, maxUpload }: AppSettings): App {
  const app: App = new OpenAPIHono({
    defaultHook(result) {
      if (!result.success) throw wrongRequest(result.error.issues[0]);
    },
  });
  app.onError((cause, c) => {
    // A client that leaves in the middle of its request is no fault of ours.
    if (cause === c.env.incoming.errored) return c.body(null, 400);
    // Hono's own refusals, such as of a body that is not JSON.
    const isHonos = cause instanceof HTTPException;
    const remedy = isHonos && cause.status === 415 ? NAME_THE_TYPE : SEE_OPENAPI;
    const error = isHonos ? new RelatumError("bad-option", cause.message, { remedy }) : cause;
    const failure = failureOf(error, service.served.file);
    const status = isHonos ? cause.status : statusOf(failure);
    if (failure.code === "busy") c.header("Retry-After", "1");
    // CoreNLP's clients show the body as it is.
    if (c.req.method === "POST" && c.req.path === "/") return c.text(`${failure.message} ${failure.remedy}\n`, status);
    return c.json({ error: failure }, status);
  });
  app.notFound((c) => {
    throw new RelatumError("not-found", `Nothing answers ${c.req.method} ${c.req.path}.`, { remedy: SEE_OPENAPI });
  });

  app.use(HEADERS, ownSiteOnly(host, allowHost), (c, next) => {
    c.header("Cache-Control", "no-store");
    return next();
  });
  if (token !== undefined) app.use(withToken(token));

  const textLimits = [
    atOnceUpTo(TEXTS_AT_ONCE, "texts"),
    bodyUpTo(TEXT_MEGABYTES, "Send it in parts, or use `relatum extract`."),
    inUtf8,
  ];
  addQuestions(app, service);
  addAnalysis(app, service, textLimits);
  addDocumentChanges(app, service, maxUpload);
  addCorrections(app, service);
  addExport(app, service);
  addCoreNlp(app, service, textLimits);
  addAbout(app, service.served, maxUpload);
  if (existsSync(EXPLORER)) app.get("*", serveStatic({ root: EXPLORER }));
  return app;
}

function wrongRequest({ path, message }: z.core.$ZodIssue): RelatumError {
  const subject = path.length > 0 ? `"${z.core.toDotPath(path)}"` : "The request";
  const fault = message.replace(/^Invalid \w+: /, "");
  return new RelatumError("bad-option", `${subject} is wrong: ${fault}.`, { remedy: SEE_OPENAPI });
}
