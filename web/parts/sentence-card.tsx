import { Fragment } from "react";
import { correct } from "../api/changes.js";
import { useAnswer, useCanChange } from "../api/source.js";
import type { Evidence, Instance, Passage } from "../api/types.js";
import { dateInWords, percent, roleInWords } from "../words.js";
import { EntityLink, StatusBadge } from "./labels.js";
import { MarkedText } from "./marked-text.js";
import { Origin } from "./origin.js";
import { Loaded } from "./states.js";

function Named({ text, entity, entityId }: { text: string; entity?: string; entityId?: string }) {
  return entity && entityId ? <EntityLink id={entityId} name={entity} /> : (entity ?? text);
}

interface Props {
  readonly instance: Instance;
  /** Where it is from, unless the page shows that. */
  readonly passage?: Passage;
  /** Also lists its predicate and arguments. */
  readonly spelt?: boolean;
  /** It is in no network, so it cannot be rejected. */
  readonly trial?: boolean;
}

/** An instance in its sentence, with all that qualifies it. */
export function SentenceCard({ instance, passage, spelt, trial }: Props) {
  const { id, sentence, predicate, status, negated, uncertain, source, time, amounts, confidence } = instance;
  const canReject = useCanChange() && !trial;
  return (
    <article className="card">
      <blockquote>
        <MarkedText sentence={sentence} instances={[instance]} />
      </blockquote>
      {spelt && (
        <dl>
          <dt>relation</dt>
          <dd>{`${negated ? "not " : ""}${predicate.lemma}`}</dd>
          {instance.arguments.map((argument) => (
            <Fragment key={`${argument.role} ${argument.start} ${argument.end} ${argument.instance}`}>
              <dt>{roleInWords(argument.role)}</dt>
              <dd>
                <Named {...argument} />
              </dd>
            </Fragment>
          ))}
        </dl>
      )}
      <p className="details">
        <StatusBadge status={status} />
        {negated && uncertain && <StatusBadge status="uncertain" />}
        {source && (
          <span>
            according to <Named {...source} />
          </span>
        )}
        {time && <span>{time.value ? `${time.bound ?? "when:"} ${dateInWords(time.value)}` : time.text}</span>}
        {amounts && <span>{amounts.map(({ text }) => text).join(", ")}</span>}
        {confidence !== null && (
          <span title="How sure relatum is that it read the sentence rightly">{percent(confidence)} sure</span>
        )}
        {canReject && (
          <button
            type="button"
            className="plain"
            title="The sentence does not say this"
            onClick={() => correct({ reject: id })}
          >
            Reject
          </button>
        )}
      </p>
      {passage && <Origin passage={passage} />}
    </article>
  );
}

/** Evidence comes without the spans to mark, so they are asked for. */
export function EvidenceCard({ evidence }: { evidence: Evidence }) {
  return (
    <Loaded answer={useAnswer("instance", { id: evidence.instance })}>
      {(instance) => <SentenceCard instance={instance} passage={evidence} />}
    </Loaded>
  );
}
