import { useMemo } from "react";
import { useAnswer } from "../api/source.js";
import type { Answer } from "../api/types.js";
import { GROUP_TINTS, Graph } from "../graph/graph.js";
import { flatScene } from "../graph/scene.js";
import { Filters } from "../parts/filters.js";
import { HowMany, useHowMany } from "../parts/how-many.js";
import { EntityLink } from "../parts/labels.js";
import { Page } from "../parts/page.js";
import { partShown, Save } from "../parts/save.js";
import { Loaded, NonePass } from "../parts/states.js";
import { to } from "../state/address.js";
import { around, useFilter } from "../state/filter.js";
import { counted, number } from "../words.js";

const NAMES_OF_A_GROUP = 5;
const RELATIONS = 12;

export function OverviewPage() {
  const given = useFilter();
  const filter = around(given.type, given);
  const limit = useHowMany(40);
  const { data: size } = useAnswer("status", {});
  const answer = useAnswer("overview", { ...filter, limit });
  const { data } = answer;
  const scene = useMemo(() => data && flatScene("groups", data.entities, data.edges), [data]);
  const parts = {
    ...partShown(scene, filter),
    "The whole network, as filtered": filter,
  };
  return (
    <Page
      title="Overview"
      about={
        size &&
        `${counted(size.entities, "name")} and ${counted(size.edges, "connection")}, from ${counted(size.documents, "document")}. These are the best connected.`
      }
      tools={
        <>
          <Filters />
          <HowMany usual={40} />
          <Save picture="overview" parts={parts} />
        </>
      }
      aside={data && <Summary overview={data} />}
    >
      <Loaded answer={answer}>
        {() =>
          scene?.nodes.length ? (
            <Graph scene={scene} title="The best connected names" />
          ) : (
            <NonePass title="No connections">No sentence ties two names to each other yet.</NonePass>
          )
        }
      </Loaded>
    </Page>
  );
}

function Summary({ overview: { entities, relations } }: { overview: Answer<"overview"> }) {
  const groups = [...Map.groupBy(entities, ({ community }) => community)].sort(([a], [b]) => a - b);
  return (
    <>
      <section>
        <h3>Communities</h3>
        {groups.map(([group, members]) => (
          <p key={group} className={`group tint-${group % GROUP_TINTS}`}>
            {members.slice(0, NAMES_OF_A_GROUP).map((member) => (
              <EntityLink key={member.id} {...member} />
            ))}
            {members.length > NAMES_OF_A_GROUP && <small>and {members.length - NAMES_OF_A_GROUP} more</small>}
          </p>
        ))}
      </section>
      <section>
        <h3>Commonest relations</h3>
        {relations.slice(0, RELATIONS).map(({ relation, edges }) => (
          <a key={relation} className="line-item" href={to("connections", { relation })}>
            <span>{relation}</span>
            <meter value={edges} max={relations[0].edges} aria-hidden="true" />
            <small>{number(edges)}</small>
          </a>
        ))}
      </section>
    </>
  );
}
