import { useAnswer } from "../api/source.js";
import { Field, submitted } from "../parts/fields.js";
import { PassageCard } from "../parts/origin.js";
import { Page } from "../parts/page.js";
import { Pager, usePaging } from "../parts/pager.js";
import { Empty, Loaded } from "../parts/states.js";
import { anew, go, useAddress } from "../state/address.js";

export function SearchPage() {
  const { q } = useAddress().settings;
  const paging = usePaging(20);
  const answer = useAnswer("search", q ? { q, ...paging } : undefined);
  return (
    <Page title="Search the sentences" about='Every word must occur, in any form. Put "a phrase" in quotes.'>
      <form className="row column" onSubmit={submitted((fields) => go(anew(fields)))}>
        <Field key={q} label="Words" name="q" type="search" defaultValue={q} required />
        <button type="submit" className="primary">
          Search
        </button>
      </form>
      {q && (
        <Loaded answer={answer}>
          {(page) => (
            <div className="column">
              {page.items.length === 0 && <Empty title="No sentence has all of these words">Try fewer.</Empty>}
              {page.items.map((passage) => (
                <PassageCard key={`${passage.document} ${passage.sentence.start}`} passage={passage} />
              ))}
              <Pager page={page} paging={paging} />
            </div>
          )}
        </Loaded>
      )}
    </Page>
  );
}
