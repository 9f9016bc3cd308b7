import { useState } from "react";
import { correct, undo } from "../api/changes.js";
import { useAnswer, useCanChange } from "../api/source.js";
import { EntityLink } from "../parts/labels.js";
import { Page } from "../parts/page.js";
import { Pager, usePaging } from "../parts/pager.js";
import { Loaded } from "../parts/states.js";
import { describeCorrection } from "../words.js";

export function CorrectionsPage() {
  const paging = usePaging(20);
  const canChange = useCanChange();
  return (
    <Page title="Corrections" about="They are kept in the network, and outlast every rebuild.">
      <section className="column">
        <h3>In force</h3>
        <Loaded answer={useAnswer("corrections", paging)}>
          {(page) => (
            <>
              {page.total === 0 && (
                <p className="quiet">None yet. Merge and split under a page's “Names”; reject under a sentence.</p>
              )}
              {page.items.map((correction) => (
                <p key={correction.id} className="line-item">
                  <span>{describeCorrection(correction)}</span>
                  {canChange && (
                    <button type="button" onClick={() => undo(correction)}>
                      Undo
                    </button>
                  )}
                </p>
              ))}
              <Pager page={page} paging={paging} />
            </>
          )}
        </Loaded>
      </section>
      {canChange && <Suggestions />}
    </Page>
  );
}

function Suggestions() {
  const [offset, setOffset] = useState(0);
  const paging = { limit: 20, offset };
  return (
    <section className="column">
      <h3>These may be one and the same</h3>
      <Loaded answer={useAnswer("merge-suggestions", paging)}>
        {(page) => (
          <>
            {page.total === 0 && <p className="quiet">No two names look alike.</p>}
            {page.items.map(({ entities: [first, second], reason }) => (
              <p key={`${first.id} ${second.id}`} className="line-item">
                <span>
                  <EntityLink {...first} /> and <EntityLink {...second} /> <small>{reason}</small>
                </span>
                <button type="button" onClick={() => correct({ merge: [first.id, second.id] })}>
                  Merge
                </button>
              </p>
            ))}
            <Pager page={page} paging={paging} onTurn={setOffset} />
          </>
        )}
      </Loaded>
    </section>
  );
}
