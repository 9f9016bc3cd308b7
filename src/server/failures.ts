// The one shape in which the servers report what went wrong.

import { basename } from "node:path";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { type ErrorCode, RelatumError } from "../core/errors.js";

export interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
  readonly remedy: string;
}

/** Any other code is a fault in the request. */
const STATUSES: Partial<Record<ErrorCode, ContentfulStatusCode>> = {
  unauthorised: 401,
  forbidden: 403,
  "read-only": 403,
  "not-found": 404,
  "duplicate-id": 409,
  "network-locked": 409,
  "network-mismatch": 409,
  "too-large": 413,
  busy: 429,
  internal: 500,
  "document-failed": 500,
  "model-unreadable": 500,
  "output-unwritable": 500,
  "network-missing": 503,
  "network-foreign": 503,
  "network-newer": 503,
  "network-unusable": 503,
  "too-slow": 503,
};

export function statusOf({ code }: Failure): ContentfulStatusCode {
  return STATUSES[code] ?? 400;
}

/** What a client may be told, which is never where the network lies. A fault of ours goes to standard error. */
export function failureOf(error: unknown, network: string): Failure {
  if (!(error instanceof RelatumError)) {
    console.error(error);
    const remedy = "This is a fault in relatum. Please report it, with what the server printed.";
    return { code: "internal", message: "The server could not answer.", remedy };
  }
  const withoutPath = (text: string) => text.split(network).join(basename(network));
  return { code: error.code, message: withoutPath(error.message), remedy: withoutPath(error.remedy) };
}
