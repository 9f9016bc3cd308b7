// `relatum/langchain`. Nothing else imports this file, since @langchain/core is an optional peer.

import { Document } from "@langchain/core/documents";
import { BaseRetriever, type BaseRetrieverInput } from "@langchain/core/retrievers";
import type { Status } from "../core/instance.js";
import { type ContextOptions, type Network, openNetwork } from "../network/index.js";

export { graphDocuments } from "./langchain.js";

export interface RelatumRetrieverInput extends BaseRetrieverInput, ContextOptions {
  /** A network file, which is opened for each question, or a network that you keep open. */
  readonly network: string | Network;
}

export interface PassageMetadata {
  readonly document: string;
  readonly title?: string;
  readonly url?: string;
  readonly date?: string;
  readonly page?: number;
  /** Offsets into the document's text. */
  readonly start: number;
  readonly end: number;
  readonly status?: Status;
  /** Whose claim it is. LangChain's `source` means where a text is from, which here is `url` or `document`. */
  readonly claimedBy?: string;
  /** The edges that it states: "Acme reportedly may buy Brio". */
  readonly facts: string[];
}

/** Gives a LangChain document for each passage of `context`, the best first. */
export class RelatumRetriever extends BaseRetriever<PassageMetadata> {
  lc_namespace = ["relatum", "retrievers"];
  readonly #network: string | Network;
  readonly #budget: number | undefined;

  constructor({ network, budget, ...fields }: RelatumRetrieverInput) {
    super(fields);
    this.#network = network;
    this.#budget = budget;
  }

  override async _getRelevantDocuments(question: string): Promise<Document<PassageMetadata>[]> {
    const network = typeof this.#network === "string" ? openNetwork(this.#network) : this.#network;
    try {
      const { passages, facts } = network.context(question, { budget: this.#budget });
      return passages.map(({ sentence: { text, start, end }, source, ...passage }) => {
        const stated = facts.filter(
          ({ document, sentence }) => document === passage.document && sentence.start === start,
        );
        const metadata = {
          ...passage,
          start,
          end,
          ...(source && { claimedBy: source.entity ?? source.text }),
          facts: stated.map(({ subject, label, object }) => `${subject} ${label} ${object}`),
        };
        return new Document({ id: `${passage.document}@${start}`, pageContent: text, metadata });
      });
    } finally {
      if (network !== this.#network) network.close();
    }
  }
}
