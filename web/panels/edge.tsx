import { useState } from "react";
import { useAnswer } from "../api/source.js";
import { End, StatusBadge } from "../parts/labels.js";
import { Pager } from "../parts/pager.js";
import { SentenceCard } from "../parts/sentence-card.js";
import { Loaded, NonePass } from "../parts/states.js";
import { useFilter } from "../state/filter.js";
import { counted, STATUSES } from "../words.js";
import { EdgesBetween } from "./pair.js";

const SENTENCES = 10;

/** An edge with the sentences that state it. */
export function EdgePanel({ edgeKey }: { edgeKey: string }) {
  const [subject, object, ...words] = edgeKey.split(" ");
  const query = { ...useFilter(), subject, object, label: words.join(" ") };
  const [offset, setOffset] = useState(0);
  const paging = { limit: SENTENCES, offset };
  const found = useAnswer("edges", { ...query, evidence: 0 });
  const sentences = useAnswer("evidence", { ...query, ...paging });
  return (
    <>
      <Loaded answer={found}>
        {({ items: [edge] }) =>
          edge ? (
            <>
              <h2>
                <End edge={edge} end="subject" /> <em className={edge.status}>{edge.label}</em>{" "}
                <End edge={edge} end="object" />
              </h2>
              <p className="details">
                <StatusBadge {...edge} />
                <span>{counted(edge.support, "sentence")}</span>
              </p>
              {edge.status !== "asserted" && <p className="quiet">{STATUSES[edge.status].meaning}</p>}
              {edge.disputed && <p className="quiet">One source states it and another denies it.</p>}
              <Loaded answer={sentences}>
                {(page) => (
                  <>
                    {page.items.map((statement) => (
                      <SentenceCard key={statement.id} instance={statement} passage={statement} />
                    ))}
                    <Pager page={page} paging={paging} onTurn={setOffset} />
                  </>
                )}
              </Loaded>
            </>
          ) : (
            <NonePass title="No sentence says this" />
          )
        }
      </Loaded>
      {!found.error && <EdgesBetween heading="Also between these two" ends={[subject, object]} but={edgeKey} />}
    </>
  );
}
