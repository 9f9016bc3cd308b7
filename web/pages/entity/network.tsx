// An entity's ego network, flat or reified.

import { type ReactNode, useMemo } from "react";
import useSWR from "swr";
import { useAnswer, useSource } from "../../api/source.js";
import type { Answer, Edge } from "../../api/types.js";
import { Graph } from "../../graph/graph.js";
import { flatScene, reifiedScene, type Scene } from "../../graph/scene.js";
import { Strongest } from "../../panels/node.js";
import { Filters } from "../../parts/filters.js";
import { HowMany, useHowMany } from "../../parts/how-many.js";
import { Page } from "../../parts/page.js";
import { Pager, usePaging } from "../../parts/pager.js";
import { partShown, Save } from "../../parts/save.js";
import { SentenceCard } from "../../parts/sentence-card.js";
import { Loaded, NonePass } from "../../parts/states.js";
import { Tabs } from "../../parts/tabs.js";
import { anew, edgeKey, useAddress } from "../../state/address.js";
import { around, useFilter, type ViewFilter } from "../../state/filter.js";
import type { TabProps } from "./entity.js";

const NEIGHBOURS = 16;
const STATEMENTS = 8;
const ADDED_BY_EXPANDING = 6;
/** Of an expanded node. Its nearest are often drawn already. */
const NEIGHBOURS_LOOKED_AT = 40;

export function NetworkTab({ entity, top }: TabProps) {
  const { reified } = useAddress().settings;
  const filter = around(entity.type, useFilter());
  const View = reified ? Reified : Flat;
  const tabs = [
    { words: "Connections", href: anew({ reified: undefined, show: undefined }), isCurrent: !reified },
    { words: "Statements", href: anew({ reified: "yes", show: undefined }), isCurrent: !!reified },
  ];
  const tools = (
    <>
      <Tabs look="switch" label="What to draw" tabs={tabs} />
      <Filters />
      <HowMany usual={reified ? STATEMENTS : NEIGHBOURS} />
    </>
  );
  return <View {...{ entity, top, filter, tools }} />;
}

interface ViewProps extends TabProps {
  readonly filter: ViewFilter;
  readonly tools: ReactNode;
}

function Drawn({ scene, name }: { scene: Scene | undefined; name: string }) {
  if (scene?.links.length) return <Graph scene={scene} title={`The network of ${name}`} />;
  return <NonePass title="No connections">It is mentioned, but no sentence ties it to another name.</NonePass>;
}

/** The centre's edges stand out, and those by which an expanded node brings in new ones. The rest stay faint. */
function egoScene([own, ...expanded]: readonly Answer<"ego">[]): Scene {
  const entities = new Map([own.centre, ...own.neighbours].map((entity) => [entity.id, entity]));
  const spokes = own.edges.filter((edge) => touches(edge, own.centre.id));
  for (const { centre, neighbours, edges } of expanded) {
    // One that is on another page of neighbours has nothing to hang from.
    if (!entities.has(centre.id)) continue;
    for (const added of neighbours.filter(({ id }) => !entities.has(id)).slice(0, ADDED_BY_EXPANDING)) {
      entities.set(added.id, added);
      spokes.push(...edges.filter((edge) => touches(edge, centre.id) && touches(edge, added.id)));
    }
  }
  const others = expanded.flatMap(({ centre, edges }) =>
    edges.filter((edge) => touches(edge, centre.id) && !touches(edge, own.centre.id)),
  );
  const drawn = others.filter(({ subjectId, objectId }) => entities.has(subjectId) && entities.has(objectId));
  const strong = new Set(spokes.map(edgeKey));
  return flatScene("radial", [...entities.values()], [...own.edges, ...drawn], (edge) => !strong.has(edgeKey(edge)));
}

function touches({ subjectId, objectId }: Edge, id: string): boolean {
  return subjectId === id || objectId === id;
}

function Flat({ entity: { id, name }, top, filter, tools }: ViewProps) {
  const { ask } = useSource();
  const expanded = useAddress().settings.expand?.split(",") ?? [];
  const paging = usePaging(useHowMany(NEIGHBOURS));
  const answer = useSWR(["egos", id, expanded, filter, paging], async () => {
    const more = { ...filter, limit: NEIGHBOURS_LOOKED_AT, edgesPerPair: 1 };
    const [own, others] = await Promise.all([
      ask("ego", {
        ...filter,
        ...paging,
        name: id,
        edgesPerPair: paging.limit > NEIGHBOURS || expanded.length > 0 ? 1 : 2,
      }),
      // One that has since been merged away is no reason to show nothing.
      Promise.allSettled(expanded.map((other) => ask("ego", { ...more, name: other }))),
    ]);
    return [own, ...others.flatMap((other) => (other.status === "fulfilled" ? [other.value] : []))];
  });
  const scene = useMemo(() => answer.data && egoScene(answer.data), [answer.data]);
  const own = answer.data?.[0];
  const parts = {
    ...partShown(scene, filter),
    [`All connections of ${name}`]: { ...filter, entity: id },
  };
  return (
    <Page
      {...top}
      centre={id}
      tools={
        <>
          {tools}
          {own && <Pager page={{ ...own, items: own.neighbours }} paging={paging} />}
          <Save picture={name} parts={parts} />
        </>
      }
      aside={
        <>
          <p className="quiet">Choose an arrow to read its sentences, or a name to expand it.</p>
          <Strongest id={id} filter={filter} />
        </>
      }
    >
      <Loaded answer={answer}>{() => <Drawn scene={scene} name={name} />}</Loaded>
    </Page>
  );
}

function Reified({ entity: { id, name }, top, filter, tools }: ViewProps) {
  const { item } = useAddress().settings;
  const answer = useAnswer("reified", { ...filter, name: id, limit: useHowMany(STATEMENTS) });
  const { data } = answer;
  const scene = useMemo(() => data && reifiedScene([data.centre, ...data.entities], data.statements), [data]);
  const selected = data?.statements.find((statement) => statement.id === item);
  return (
    <Page
      {...top}
      tools={
        <>
          {tools}
          <Save picture={name} parts={{ [`All statements of ${name}`]: { ...filter, entity: id, reified: true } }} />
        </>
      }
      aside={
        <p className="quiet">
          Each rounded box is one statement, with an arrow to each of its parts. A part may be another statement, as
          when someone denies a report. Choose a box to read its sentence.
        </p>
      }
      item={
        selected && (
          <>
            <h2>{selected.label}</h2>
            <SentenceCard instance={selected} passage={selected} spelt />
          </>
        )
      }
    >
      <Loaded answer={answer}>{() => <Drawn scene={scene} name={name} />}</Loaded>
    </Page>
  );
}
