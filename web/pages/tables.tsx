import { useAnswer } from "../api/source.js";
import type { Answer } from "../api/types.js";
import { Filters } from "../parts/filters.js";
import { EntityLink, StatusBadge } from "../parts/labels.js";
import { Page } from "../parts/page.js";
import { Pager, usePaging } from "../parts/pager.js";
import { download } from "../parts/save.js";
import { EvidenceCard } from "../parts/sentence-card.js";
import { Loaded, NonePass } from "../parts/states.js";
import { headings, SortHeading, Table } from "../parts/table.js";
import { Tabs } from "../parts/tabs.js";
import { anew, selecting, to, useAddress } from "../state/address.js";
import { useFilter } from "../state/filter.js";
import { capitalised, counted, dateInWords } from "../words.js";

type Row = Answer<"table">["items"][number];

const FILTERS = ["status", "from", "to", "dates", "minSupport", "minConfidence"] as const;
const SENTENCES = 20;

/** One sentence may report several events, and one event may recur on another day. */
function rowKey({ cells, evidence }: Row): string {
  return [evidence[0].instance, ...Object.values(cells).filter((cell) => typeof cell === "string")].join(" ");
}

export function TablesPage() {
  const { settings } = useAddress();
  const kinds = useAnswer("kinds", {});
  const { kind = kinds.data?.items[0].kind, sort, item } = settings;
  const query = { ...useFilter(FILTERS), kind: kind as string, sort };
  const paging = usePaging();
  const answer = useAnswer("table", kind ? { ...query, ...paging, evidence: SENTENCES } : undefined);
  const selected = answer.data?.items.find((row) => rowKey(row) === item);
  const tabs = (kinds.data?.items ?? []).map((each) => ({
    words: capitalised(each.kind),
    href: to("tables", { kind: each.kind }),
    isCurrent: each.kind === kind,
  }));
  return (
    <Page
      title="Tables"
      heading={
        <>
          <h1>Tables</h1>
          <Tabs label="Kinds of table" tabs={tabs} />
        </>
      }
      about={kinds.data?.items.find((each) => each.kind === kind)?.description}
      tools={
        <>
          <Filters keys={FILTERS} />
          <button type="button" className="save" onClick={() => download("export/table", query)}>
            Save as CSV
          </button>
        </>
      }
      item={selected && <RowPanel row={selected} />}
    >
      <Loaded answer={kinds.error ? { ...answer, error: kinds.error } : answer}>
        {(page) =>
          page.total === 0 ? (
            <NonePass title="No rows">The documents report nothing of this kind.</NonePass>
          ) : (
            <>
              <Rows table={page} sort={sort} selected={selected} />
              <Pager page={page} paging={paging} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function Rows({ table, sort, selected }: { table: Answer<"table">; sort?: string; selected?: Row }) {
  const heading = (name: string, isNumber: boolean) => (
    <SortHeading
      key={name}
      href={anew({ sort: name })}
      way={name !== sort ? undefined : isNumber ? "descending" : "ascending"}
    >
      {capitalised(name)}
    </SortHeading>
  );
  const isAmount = (name: string) => table.items.some(({ cells }) => cells[name] instanceof Object);
  return (
    <Table
      headings={
        <>
          {table.columns.map(({ name }) => heading(name, isAmount(name)))}
          {heading("date", true)}
          {headings("Status")}
          <SortHeading href={anew({ sort: undefined })} way={sort ? undefined : "descending"}>
            Evidence
          </SortHeading>
        </>
      }
    >
      {table.items.map((row) => (
        <tr key={rowKey(row)} className={row === selected ? "selected" : undefined}>
          {table.columns.map(({ name }) => (
            <td key={name}>
              <Cell row={row} column={name} />
            </td>
          ))}
          <td className="figure">{row.date && dateInWords(row.date)}</td>
          <td>
            <StatusBadge {...row} /> {row.source && <small>according to {row.source}</small>}
          </td>
          <td className="figure">
            <a href={selecting({ item: rowKey(row) })}>{counted(row.support, "sentence")}</a>
          </td>
        </tr>
      ))}
    </Table>
  );
}

function Cell({ row: { cells, entityIds }, column }: { row: Row; column: string }) {
  const cell = cells[column];
  if (typeof cell !== "string") return cell?.text;
  return entityIds[column] ? <EntityLink id={entityIds[column]} name={cell} /> : cell;
}

function RowPanel({ row: { support, evidence } }: { row: Row }) {
  return (
    <>
      <h2>
        {support > evidence.length ? `${evidence.length} of ` : ""}
        {counted(support, "sentence")}
      </h2>
      {evidence.map((each) => (
        <EvidenceCard key={each.instance} evidence={each} />
      ))}
    </>
  );
}
