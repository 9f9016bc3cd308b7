import { useAnswer } from "../api/source.js";
import type { Filter, Query } from "../api/types.js";
import { anew, edgeKey, selecting, useAddress } from "../state/address.js";
import { dateOf } from "../state/filter.js";
import { counted, dateInWords, number, percent } from "../words.js";
import { End, StatusBadge } from "./labels.js";
import { Pager, usePaging } from "./pager.js";
import { Loaded, NonePass } from "./states.js";
import { SortHeading, Table } from "./table.js";

type Order = NonNullable<Query<"edges">["sort"]>;

/** Each with the way that it sorts at first. */
const COLUMNS: readonly (readonly [Order, string, "ascending" | "descending"])[] = [
  ["subject", "Who or what", "ascending"],
  ["label", "Relation", "ascending"],
  ["object", "Whom or what", "ascending"],
  ["status", "Status", "ascending"],
  ["date", "Date", "descending"],
  ["support", "Sentences", "descending"],
  ["confidence", "Confidence", "descending"],
];
const OTHER_WAY = { ascending: "descending", descending: "ascending" } as const;

export function EdgeTable({ filter }: { filter: Filter }) {
  const { sort = "support", reverse, edge: selected } = useAddress().settings;
  const paging = usePaging();
  const query = { ...filter, ...paging, sort, reverse: !!reverse, evidence: 1 } as Query<"edges">;
  const headings = COLUMNS.map(([order, words, way]) => (
    <SortHeading
      key={order}
      href={anew({ sort: order, reverse: order === sort && !reverse ? "yes" : undefined })}
      way={order !== sort ? undefined : reverse ? OTHER_WAY[way] : way}
    >
      {words}
    </SortHeading>
  ));
  return (
    <Loaded answer={useAnswer("edges", query)}>
      {(page) => (
        <>
          {page.total === 0 ? (
            <NonePass title="No connections" />
          ) : (
            <Table headings={headings}>
              {page.items.map((edge) => (
                <tr key={edgeKey(edge)} className={edgeKey(edge) === selected ? "selected" : undefined}>
                  <td>
                    <End edge={edge} end="subject" />
                  </td>
                  <td>
                    <a href={selecting({ edge: edgeKey(edge) })}>{edge.label}</a>
                  </td>
                  <td>
                    <End edge={edge} end="object" />
                  </td>
                  <td>
                    <StatusBadge {...edge} />
                  </td>
                  <td className="figure">{dateInWords(dateOf(edge.evidence[0], filter.dates) ?? "")}</td>
                  <td className="figure">{number(edge.support)}</td>
                  <td className="figure">{percent(edge.confidence)}</td>
                </tr>
              ))}
            </Table>
          )}
          <Pager page={page} paging={paging} />
          <Undated count={page.undated} />
        </>
      )}
    </Loaded>
  );
}

export function Undated({ count }: { count: number }) {
  return count > 0 && <p className="quiet">Left out for want of a date: {counted(count, "connection")}.</p>;
}
