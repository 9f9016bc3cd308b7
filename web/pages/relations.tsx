// SONEX's relations, and the pairs of one.

import { useAnswer } from "../api/source.js";
import type { EntityType } from "../api/types.js";
import { EntityLink } from "../parts/labels.js";
import { Page } from "../parts/page.js";
import { Pager, usePaging } from "../parts/pager.js";
import { Empty, Loaded } from "../parts/states.js";
import { headings, Table } from "../parts/table.js";
import { selecting, to, useAddress, wholeNumber } from "../state/address.js";
import { counted, number, TYPES } from "../words.js";

const CLUSTERING = "Grouping the pairs… After a change to a large network this takes a while.";

function domainInWords(domain: string): string {
  return domain
    .split("-")
    .map((type) => TYPES[type as EntityType].one.toLowerCase())
    .join(" and ");
}

export function RelationsPage() {
  const paging = usePaging();
  return (
    <Page title="Relations" about="Pairs of names that the documents speak of in the same way, grouped by SONEX.">
      <Loaded answer={useAnswer("relations", paging)} waiting={CLUSTERING}>
        {(page) =>
          page.total === 0 ? (
            <Empty title="No relations yet">They appear once several pairs of names are written about alike.</Empty>
          ) : (
            <>
              <Table headings={headings("Relation", "Between", "Pairs", "For example")}>
                {page.items.map(({ id, label, domain, size, pairs }) => (
                  <tr key={id}>
                    <td>
                      <a href={to("relation", { id })}>{label}</a>
                    </td>
                    <td>{domainInWords(domain)}</td>
                    <td className="figure">{number(size)}</td>
                    <td className="quiet">{pairs.map(({ first, second }) => `${first} – ${second}`).join("; ")}</td>
                  </tr>
                ))}
              </Table>
              <Pager page={page} paging={paging} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

export function RelationPage() {
  const { id, pair: selected } = useAddress().settings;
  const paging = usePaging();
  const answer = useAnswer("relation", { id: wholeNumber(id, 1), ...paging });
  const { data } = answer;
  return (
    <Page
      title={data ? `Relation: ${data.label}` : "Relation"}
      about={
        data &&
        `${counted(data.total ?? 0, "pair")} of ${domainInWords(data.domain)}. Marked by: ${data.terms.join(", ")}.`
      }
    >
      <Loaded answer={answer} waiting={CLUSTERING}>
        {(page) => (
          <>
            <Table headings={headings("First", "Second", "Sentences with both", "Connections")}>
              {page.items.map(({ first, firstId, firstType, second, secondId, secondType, support }) => {
                const pair = `${firstId} ${secondId}`;
                return (
                  <tr key={pair} className={pair === selected ? "selected" : undefined}>
                    <td>
                      <EntityLink id={firstId} name={first} type={firstType} />
                    </td>
                    <td>
                      <EntityLink id={secondId} name={second} type={secondType} />
                    </td>
                    <td className="figure">{number(support)}</td>
                    <td>
                      <a href={selecting({ pair })}>Show</a>
                    </td>
                  </tr>
                );
              })}
            </Table>
            <Pager page={page} paging={paging} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
