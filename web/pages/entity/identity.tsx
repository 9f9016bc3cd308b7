// Which names and documents make up an entity, and the corrections that change that.

import { useState } from "react";
import { correct } from "../../api/changes.js";
import { useCanChange } from "../../api/source.js";
import type { Entity } from "../../api/types.js";
import { EntityLink } from "../../parts/labels.js";
import { NameBox } from "../../parts/name-box.js";
import { Page } from "../../parts/page.js";
import { counted } from "../../words.js";
import { DocumentTable } from "../documents.js";
import type { TabProps } from "./entity.js";

export function NamesTab({ entity, top }: TabProps) {
  const { id, name, aliases, joins } = entity;
  const canChange = useCanChange();
  return (
    <Page {...top}>
      <section className="column">
        <h3>Goes by</h3>
        {aliases.map((alias) => {
          const reasons = joins.filter((join) => join.alias === alias);
          return (
            <p key={alias} className="line-item">
              <span>
                {alias}{" "}
                <small>
                  {reasons.map(({ reason, documents }) => `${reason}, ${counted(documents, "document")}`).join("; ")}
                </small>
              </span>
              {canChange && alias !== name && (
                <button type="button" aria-label={`Split off ${alias}`} onClick={() => correct({ split: id, alias })}>
                  Split off
                </button>
              )}
            </p>
          );
        })}
      </section>
      {canChange && <Merge entity={entity} />}
    </Page>
  );
}

function Merge({ entity: { id, name } }: { entity: Entity }) {
  const [other, setOther] = useState<Entity>();
  const merge = async (ids: string[]) => (await correct({ merge: ids })) && setOther(undefined);
  return (
    <section className="column stack">
      <h3>Is another name the same as this one?</h3>
      <NameBox label="The name to merge in" chosen={other?.name} but={id} onChoose={setOther} />
      {other && (
        <p className="line-item">
          <span>
            <EntityLink {...other} /> and its {counted(other.degree, "connection")} will become {name}.
          </span>
          <button type="button" className="primary" onClick={() => merge([id, other.id])}>
            Merge
          </button>
        </p>
      )}
    </section>
  );
}

export function DocumentsTab({ entity: { id, name }, top }: TabProps) {
  const canChange = useCanChange();
  const [ticked, setTicked] = useState<string[]>([]);
  const tick = (document: string) => (
    <input
      type="checkbox"
      aria-label={`${document} means another ${name}`}
      checked={ticked.includes(document)}
      onChange={({ target }) =>
        setTicked(target.checked ? [...ticked, document] : ticked.filter((one) => one !== document))
      }
    />
  );
  const split = async () => (await correct({ split: id, documents: ticked })) && setTicked([]);
  const tools = (
    <>
      <span className="quiet">Do some of these mean another {name}? Tick them.</span>
      <button type="button" disabled={ticked.length === 0} onClick={split}>
        Split off {ticked.length > 0 && counted(ticked.length, "document")}
      </button>
    </>
  );
  return (
    <Page {...top} tools={canChange && tools}>
      <DocumentTable entity={id} before={canChange ? tick : undefined} />
    </Page>
  );
}
