// What is said of an entity alone.

import { useAnswer } from "../../api/source.js";
import { Filters } from "../../parts/filters.js";
import { StatusBadge } from "../../parts/labels.js";
import { PassageCard } from "../../parts/origin.js";
import { Page } from "../../parts/page.js";
import { Pager, usePaging } from "../../parts/pager.js";
import { EvidenceCard } from "../../parts/sentence-card.js";
import { Loaded } from "../../parts/states.js";
import { selecting, useAddress } from "../../state/address.js";
import { useFilter } from "../../state/filter.js";
import { capitalised } from "../../words.js";
import type { TabProps } from "./entity.js";

const FILTERS = ["predicate", "status", "from", "to", "dates", "minConfidence"] as const;

export function FactsTab({ entity: { id }, top }: TabProps) {
  const { item } = useAddress().settings;
  const paging = usePaging();
  const facts = useAnswer("facts", { ...useFilter(FILTERS), ...paging, entity: id });
  const selected = facts.data?.items.find(({ instance }) => instance === item);
  const kind = useAnswer("status", {}).data?.options.arguments ?? "entities";
  return (
    <Page
      {...top}
      tools={<Filters keys={FILTERS} />}
      aside={<Descriptions id={id} />}
      item={
        selected && (
          <>
            <h2>{selected.statement}</h2>
            <EvidenceCard evidence={selected} />
          </>
        )
      }
    >
      <Loaded answer={facts}>
        {(page) => (
          <section className="column">
            <h3>Said of it alone</h3>
            {page.items.length === 0 && (
              <p className="quiet">
                Nothing.{" "}
                {kind === "entities" &&
                  "This network keeps only what ties two names. One built with --arguments anchored also keeps facts such as “Acme paid a fine”."}
              </p>
            )}
            {page.items.map(({ instance, statement, status }) => (
              <a key={instance} className="line-item" href={selecting({ item: instance })}>
                <span>{statement}</span>
                {status !== "asserted" && <StatusBadge status={status} />}
              </a>
            ))}
            <Pager page={page} paging={paging} />
          </section>
        )}
      </Loaded>
    </Page>
  );
}

function Descriptions({ id }: { id: string }) {
  return (
    <Loaded answer={useAnswer("descriptions", { name: id })}>
      {({ items }) => (
        <section>
          <h3>Described as</h3>
          {items.length === 0 && <p className="quiet">No document says what it is.</p>}
          {items.map((description) => (
            <PassageCard key={description.text} passage={description} words={capitalised(description.text)} />
          ))}
        </section>
      )}
    </Loaded>
  );
}
