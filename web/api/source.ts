// Where answers come from: the server, or the data inside an exported file.

import { createContext, useContext } from "react";
import useSWR, { type SWRConfiguration } from "swr";
import type { About, Answer, Failure, Query, QuestionName, Snapshot } from "./types.js";

export interface Source {
  /** The network's name. */
  readonly name: string;
  /** Absent in an exported file. */
  readonly server?: About;
  /** In an exported file: the filter that it was made with, and the entity that it is about. */
  readonly part?: Pick<Snapshot, "filter" | "centre">;
  ask<Name extends QuestionName>(name: Name, query: Query<Name>): Promise<Answer<Name>>;
}

export class Refusal extends Error {
  readonly code: string;
  readonly remedy: string;

  constructor({ code, message, remedy }: Failure) {
    super(message);
    this.code = code;
    this.remedy = remedy;
  }
}

export const SourceContext = createContext<Source | undefined>(undefined);

export function useSource(): Source {
  return useContext(SourceContext) as Source;
}

export function useCanChange(): boolean {
  return useSource().server?.readOnly === false;
}

/** Asks nothing while there is no query. */
export function useAnswer<Name extends QuestionName>(name: Name, query?: Query<Name>, options?: SWRConfiguration) {
  const { ask } = useSource();
  return useSWR<Answer<Name>>(query && [name, query], () => ask(name, query as Query<Name>), options);
}
