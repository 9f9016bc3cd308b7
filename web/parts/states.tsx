// What stands in a view's place while it loads, when it fails, and when it has nothing to show.

import type { ReactNode } from "react";
import { refresh } from "../api/changes.js";
import { Refusal } from "../api/source.js";
import { FILTER_KEYS, useAddress } from "../state/address.js";
import { failureText } from "../words.js";
import { withoutFilters } from "./filters.js";

interface Asked<Value> {
  readonly data?: Value;
  readonly error?: unknown;
  readonly isLoading: boolean;
}

/** The last answer stays, paler, while the next is on its way. */
export function Loaded<Value>(props: { answer: Asked<Value>; waiting?: string; children: (data: Value) => ReactNode }) {
  const { answer, waiting = "Loading…", children } = props;
  if (answer.error) return <Problem error={answer.error} retry={refresh} />;
  if (answer.data === undefined) {
    return (
      <p className="state waiting" role="status">
        {waiting}
      </p>
    );
  }
  return (
    <div className="loaded" aria-busy={answer.isLoading}>
      {children(answer.data)}
    </div>
  );
}

export function Problem({ error, retry }: { error: unknown; retry?: () => void }) {
  const [message, remedy] = failureText(error);
  const isFinal = error instanceof Refusal && ["not-found", "bad-option"].includes(error.code);
  return (
    <div className="state problem" role="alert">
      <strong>{message}</strong>
      <p>{remedy}</p>
      {retry && !isFinal && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="state">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

/** For a view that filters apply to. `children` say why it may be empty without them. */
export function NonePass({ title, children }: { title: string; children?: ReactNode }) {
  const { settings } = useAddress();
  if (!FILTER_KEYS.some((key) => settings[key])) return <Empty title={title}>{children}</Empty>;
  return (
    <Empty title={`${title} under these filters`}>
      <a href={withoutFilters()}>Clear the filters</a>
    </Empty>
  );
}
