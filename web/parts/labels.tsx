// Entities, edges and their status, as they are written in every list.

import type { Edge, EntityType, Status } from "../api/types.js";
import { TypeIcon } from "../graph/marks.js";
import { edgeKey, selecting, toEntity } from "../state/address.js";
import { counted, STATUSES } from "../words.js";

export function EntityLink({ id, name, type }: { id: string; name: string; type?: EntityType }) {
  return (
    <a className="entity" href={toEntity({ id, name })}>
      {type && <TypeIcon type={type} />}
      {name}
    </a>
  );
}

export function End({ edge, end }: { edge: Edge; end: "subject" | "object" }) {
  return <EntityLink id={edge[`${end}Id`]} name={edge[end]} type={edge[`${end}Type`]} />;
}

export function StatusBadge({ status, disputed }: { status: Status; disputed?: boolean }) {
  return (
    <>
      <span className={`badge ${status}`} title={STATUSES[status].meaning}>
        {STATUSES[status].word}
      </span>
      {disputed && (
        <span className="badge negated" title="One source states it and another denies it.">
          Disputed
        </span>
      )}
    </>
  );
}

/** An edge in one line, which opens its sentences. */
export function EdgeLine({ edge }: { edge: Edge }) {
  return (
    <a className="line-item" href={selecting({ edge: edgeKey(edge) })}>
      <span>
        {edge.subject} <em className={edge.status}>{edge.label}</em> {edge.object}
      </span>
      <small title={counted(edge.support, "sentence")}>{edge.support}</small>
    </a>
  );
}

export function EdgeLines({ edges }: { edges: readonly Edge[] }) {
  return edges.map((edge) => <EdgeLine key={edgeKey(edge)} edge={edge} />);
}
