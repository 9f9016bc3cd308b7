import type { ReactNode } from "react";
import { useAnswer } from "../api/source.js";
import type { Entity } from "../api/types.js";
import { TypeIcon } from "../graph/marks.js";
import { EdgeLines } from "../parts/labels.js";
import { Loaded } from "../parts/states.js";
import { here, to, toEntity, useAddress } from "../state/address.js";
import { useFilter, type ViewFilter } from "../state/filter.js";
import { capitalised, counted, TYPES } from "../words.js";
import { EdgesBetween } from "./pair.js";

/** `centre` is the entity whose network is drawn, if that can be expanded. */
export function NodePanel({ id, centre }: { id: string; centre?: string }) {
  const isNeighbour = centre !== undefined && centre !== id;
  const filter = useFilter();
  return (
    <Loaded answer={useAnswer("entity", { name: id })}>
      {(entity) => (
        <>
          <h2>
            <TypeIcon type={entity.type} />
            {entity.name}
          </h2>
          {entity.description && <p>{capitalised(entity.description.text)}</p>}
          <Counts entity={entity} />
          <div className="row">
            <a className="button primary" href={toEntity(entity)}>
              Open
            </a>
            {isNeighbour && <Expand id={id} />}
            <a className="button" href={to("path", { start: id })}>
              Find a path
            </a>
          </div>
          {isNeighbour && <EdgesBetween heading="With the centre" ends={[centre, id]} />}
          <Strongest id={id} filter={filter} />
        </>
      )}
    </Loaded>
  );
}

export function Counts({ entity: { type, mentions, degree }, children }: { entity: Entity; children?: ReactNode }) {
  return (
    <p className="details">
      {children}
      <span>{TYPES[type].one}</span>
      <span>{counted(mentions, "mention")}</span>
      <span>{counted(degree, "connection")}</span>
    </p>
  );
}

function Expand({ id }: { id: string }) {
  const { settings } = useAddress();
  const expanded = new Set(settings.expand?.split(","));
  const wasExpanded = expanded.delete(id);
  return (
    <a className="button" href={here({ expand: (wasExpanded ? [...expanded] : [...expanded, id]).join() })}>
      {wasExpanded ? "Collapse" : "Expand"}
    </a>
  );
}

export function Strongest({ id, filter }: { id: string; filter: ViewFilter }) {
  return (
    <Loaded answer={useAnswer("edges", { ...filter, entity: id, evidence: 0, limit: 15 })}>
      {({ items }) =>
        items.length > 0 && (
          <section>
            <h3>Most often said</h3>
            <EdgeLines edges={items} />
          </section>
        )
      }
    </Loaded>
  );
}
