import { Fragment, useMemo } from "react";
import { useAnswer } from "../api/source.js";
import { Graph } from "../graph/graph.js";
import { flatScene } from "../graph/scene.js";
import { Filters } from "../parts/filters.js";
import { EdgeLine } from "../parts/labels.js";
import { NameBox } from "../parts/name-box.js";
import { PassageCard } from "../parts/origin.js";
import { Page } from "../parts/page.js";
import { partShown, Save } from "../parts/save.js";
import { Empty, Loaded, NonePass } from "../parts/states.js";
import { anew, edgeKey, go, useAddress } from "../state/address.js";
import { useFilter } from "../state/filter.js";

export function PathPage() {
  const { start, end } = useAddress().settings;
  const filter = useFilter();
  const answer = useAnswer("path", start && end ? { ...filter, start, end } : undefined);
  const path = start && end && !answer.error ? answer.data?.path : undefined;
  const scene = useMemo(() => path && flatScene("chain", path.entities, path.edges), [path]);
  return (
    <Page
      title="Find a path"
      about="The shortest chain of connections from one name to another."
      tools={
        <>
          <EndBox end="start" label="From a name" />
          <EndBox end="end" label="To a name" />
          <Filters />
          {path && <Save picture="path" parts={partShown(scene, filter)} />}
        </>
      }
      aside={
        path && (
          <section>
            <h3>Step by step</h3>
            {path.edges.map((edge) => (
              <Fragment key={edgeKey(edge)}>
                <EdgeLine edge={edge} />
                {edge.evidence.slice(0, 1).map((passage) => (
                  <PassageCard key={passage.instance} passage={passage} />
                ))}
              </Fragment>
            ))}
          </section>
        )
      }
    >
      {start && end ? (
        <Loaded answer={answer}>
          {() =>
            scene ? (
              <Graph scene={scene} title="The path" />
            ) : (
              <NonePass title="No path">No chain of connections leads from one to the other.</NonePass>
            )
          }
        </Loaded>
      ) : (
        <Empty title="Choose two names">Type a few letters of each, and pick it from the list.</Empty>
      )}
    </Page>
  );
}

function EndBox({ end, label }: { end: "start" | "end"; label: string }) {
  const name = useAddress().settings[end];
  const { data } = useAnswer("entity", name ? { name } : undefined, { keepPreviousData: false });
  return <NameBox label={label} chosen={data?.name} onChoose={({ id }) => go(anew({ [end]: id }))} />;
}
