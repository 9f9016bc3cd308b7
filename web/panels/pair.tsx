import type { ReactNode } from "react";
import { useAnswer } from "../api/source.js";
import { EdgeLines } from "../parts/labels.js";
import { Empty, Loaded } from "../parts/states.js";
import { edgeKey, to } from "../state/address.js";
import { useFilter } from "../state/filter.js";
import { counted } from "../words.js";

interface Props {
  readonly heading: string;
  readonly ends: string[];
  /** An edge's key, to leave it out. */
  readonly but?: string;
  readonly otherwise?: ReactNode;
}

export function EdgesBetween({ heading, ends, but, otherwise }: Props) {
  return (
    <Loaded answer={useAnswer("edges", { ...useFilter(), among: ends, evidence: 0, limit: 20 })}>
      {({ items, next, total = 0 }) => {
        const edges = items.filter((edge) => edgeKey(edge) !== but);
        if (edges.length === 0) return otherwise;
        return (
          <section>
            <h3>{heading}</h3>
            <EdgeLines edges={edges} />
            {next && <a href={to("connections", { among: ends.join() })}>All {counted(total, "connection")}</a>}
          </section>
        );
      }}
    </Loaded>
  );
}

/** `pair` is two ids with a space between. */
export function PairPanel({ pair }: { pair: string }) {
  const none = <Empty title="No connection">They share sentences, but none was read as tying one to the other.</Empty>;
  return <EdgesBetween heading="Between these two" ends={pair.split(" ")} otherwise={none} />;
}
