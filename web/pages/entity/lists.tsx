// An entity's edges as a table, and by date.

import { useAnswer } from "../../api/source.js";
import { EdgeTable, Undated } from "../../parts/edge-table.js";
import { Filters } from "../../parts/filters.js";
import { EdgeLine } from "../../parts/labels.js";
import { Page } from "../../parts/page.js";
import { Pager, usePaging } from "../../parts/pager.js";
import { Save } from "../../parts/save.js";
import { Loaded, NonePass } from "../../parts/states.js";
import { edgeKey } from "../../state/address.js";
import { around, useFilter, type ViewFilter } from "../../state/filter.js";
import { dateInWords } from "../../words.js";
import type { TabProps } from "./entity.js";

function toolsFor({ id, name }: TabProps["entity"], filter: ViewFilter) {
  return (
    <>
      <Filters />
      <Save parts={{ [`All connections of ${name}`]: { ...filter, entity: id } }} />
    </>
  );
}

export function TableTab({ entity, top }: TabProps) {
  const filter = around(entity.type, useFilter());
  return (
    <Page {...top} tools={toolsFor(entity, filter)}>
      <EdgeTable filter={{ ...filter, entity: entity.id }} />
    </Page>
  );
}

export function TimelineTab({ entity, top }: TabProps) {
  const filter = around(entity.type, useFilter());
  const paging = usePaging();
  return (
    <Page {...top} tools={toolsFor(entity, filter)}>
      <Loaded answer={useAnswer("timeline", { ...filter, ...paging, name: entity.id })}>
        {(page) => (
          <div className="column">
            {page.items.length === 0 && (
              <NonePass title="Nothing has a date">Neither its sentences nor their documents give one.</NonePass>
            )}
            <ol className="timeline">
              {page.items.map(({ date, dated, bound, edge }, i) => (
                <li key={`${date} ${bound} ${edgeKey(edge)}`}>
                  <time dateTime={date}>{date !== page.items[i - 1]?.date && dateInWords(date)}</time>
                  <div>
                    <EdgeLine edge={edge} />
                    {bound && <small>{bound} then</small>}
                    {dated === "publication" && <small>first reported then</small>}
                  </div>
                </li>
              ))}
            </ol>
            <Pager page={page} paging={paging} />
            <Undated count={page.undated} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
