import type { Kinds } from "../core/kind.js";
import type { TrainedModel } from "../core/trained.js";

/** Apart from the server itself, so that `--help` need not load it. */
export const DEFAULTS = { host: "127.0.0.1", port: 7470, maxUpload: 64 } as const;

export interface McpOptions {
  /** Your own kinds of table, from `readKinds`. */
  readonly kinds?: Kinds;
}

export interface ServeOptions extends McpOptions {
  /** 0 takes any that is free. */
  readonly port?: number;
  /** The address to listen on. Any but loopback needs a token. */
  readonly host?: string;
  /** Every request must then carry it. */
  readonly token?: string;
  /** Other names that the server answers to, as behind a proxy. They need a token. */
  readonly allowHost?: readonly string[];
  /** Refuse every change. */
  readonly readOnly?: boolean;
  /** The largest upload, in megabytes. */
  readonly maxUpload?: number;
  /** The models of your own that built the network, for the documents that are added. */
  readonly trained?: readonly TrainedModel[];
}
