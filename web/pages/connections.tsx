import { EdgeTable } from "../parts/edge-table.js";
import { Filters } from "../parts/filters.js";
import { Page } from "../parts/page.js";
import { Save } from "../parts/save.js";
import { anew, useAddress } from "../state/address.js";
import { useFilter } from "../state/filter.js";

export function ConnectionsPage() {
  const among = useAddress().settings.among?.split(",");
  const filter = { ...useFilter(), among };
  return (
    <Page
      title="Connections"
      about="Choose a relation to read the sentences behind it."
      tools={
        <>
          <Filters />
          {among && (
            <a className="chip" href={anew({ among: undefined })} title="Remove this filter">
              Among {among.length} names <span aria-hidden="true">×</span>
            </a>
          )}
          <Save parts={{ "Every row of this table": filter }} />
        </>
      }
    >
      <EdgeTable filter={filter} />
    </Page>
  );
}
