import type { ReactNode } from "react";
import { useAnswer } from "../api/source.js";
import { Page } from "../parts/page.js";
import { Pager, usePaging } from "../parts/pager.js";
import { Empty, Loaded } from "../parts/states.js";
import { headings, Table } from "../parts/table.js";
import { to } from "../state/address.js";
import { dateInWords, number } from "../words.js";

export function DocumentsPage() {
  return (
    <Page title="Documents" about={<a href={to("search")}>Search their sentences</a>}>
      <DocumentTable />
    </Page>
  );
}

/** All documents, or those that mention an entity. `before` goes in front of each title. */
export function DocumentTable({ entity, before }: { entity?: string; before?: (id: string) => ReactNode }) {
  const paging = usePaging();
  return (
    <Loaded answer={useAnswer("documents", { entity, ...paging })}>
      {(page) =>
        page.total === 0 ? (
          <Empty title="No documents yet" />
        ) : (
          <>
            <Table headings={headings("Title", "Published", "Sentences", "Statements")}>
              {page.items.map(({ id, title, date, sentences, instances }) => (
                <tr key={id}>
                  <td>
                    {before?.(id)}
                    <a href={to("document", { id })}>{title || id}</a>
                  </td>
                  <td className="figure">{date && dateInWords(date)}</td>
                  <td className="figure">{number(sentences)}</td>
                  <td className="figure">{number(instances)}</td>
                </tr>
              ))}
            </Table>
            <Pager page={page} paging={paging} />
          </>
        )
      }
    </Loaded>
  );
}
