import { Fragment, useMemo } from "react";
import { removeDocument } from "../api/changes.js";
import { useAnswer, useCanChange } from "../api/source.js";
import type { Instance } from "../api/types.js";
import { MarkedText } from "../parts/marked-text.js";
import { Menu } from "../parts/menu.js";
import { SourceAddress } from "../parts/origin.js";
import { Page } from "../parts/page.js";
import { SentenceCard } from "../parts/sentence-card.js";
import { Loaded } from "../parts/states.js";
import { selecting, useAddress, wholeNumber } from "../state/address.js";
import { counted, dateInWords } from "../words.js";

/** The address selects a sentence by its `item`, the offset at which it starts. */
export function DocumentPage() {
  const { id = "", item } = useAddress().settings;
  const answer = useAnswer("document", { id }, { keepPreviousData: false });
  // The last answer stays in the cache after the document is removed.
  const found = answer.error ? undefined : answer.data;
  const { title, date, url, instances = [] } = found ?? {};
  const sentences = useMemo(() => Map.groupBy(instances, ({ sentence }) => sentence.start), [instances]);
  const at = wholeNumber(item, -1);
  const selected = sentences.get(at);
  const canRemove = useCanChange() && found;
  return (
    <Page
      title={title || id}
      heading={
        <>
          <h1>{title || id}</h1>
          <div className="details">
            {title && <span>{id}</span>}
            {date && <span>{dateInWords(date)}</span>}
            {url && <SourceAddress url={url} />}
            {found && <span>{counted(instances.length, "statement")}</span>}
          </div>
        </>
      }
      tools={
        canRemove && (
          <Menu label="Remove…">
            <p>This takes the document and all that it says out of the network. It cannot be undone.</p>
            <button type="button" className="primary" onClick={() => removeDocument(id)}>
              Remove the document
            </button>
          </Menu>
        )
      }
      aside={<p className="quiet">Choose a marked sentence to see what was read in it.</p>}
      item={
        selected && (
          <>
            <h2>Read in this sentence</h2>
            {selected.map((instance) => (
              <SentenceCard key={instance.id} instance={instance} spelt />
            ))}
          </>
        )
      }
    >
      <Loaded answer={answer}>{({ text }) => <Text text={text} sentences={sentences} at={at} />}</Loaded>
    </Page>
  );
}

function showInMiddle(element: Element | null): void {
  const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
  if (top < 0 || bottom > innerHeight * 0.9) element?.scrollIntoView({ block: "center" });
}

function Text({ text, sentences, at }: { text: string; sentences: ReadonlyMap<number, Instance[]>; at: number }) {
  let done = 0;
  /** A search may have found a sentence that states nothing. */
  const plainUpTo = (end: number) => {
    if (at < done || at >= end) return text.slice(done, end);
    return (
      <>
        {text.slice(done, at)}
        <span className="caret" ref={showInMiddle} />
        {text.slice(at, end)}
      </>
    );
  };
  const inOrder = [...sentences].sort(([a], [b]) => a - b);
  const parts = inOrder.map(([start, instances]) => {
    const [before, { sentence }] = [plainUpTo(start), instances[0]];
    done = sentence.end;
    return (
      <Fragment key={start}>
        {before}
        <a href={selecting({ item: start })} aria-current={start === at} ref={start === at ? showInMiddle : undefined}>
          <MarkedText sentence={sentence} instances={instances} />
        </a>
      </Fragment>
    );
  });
  return (
    <article className="prose column">
      {parts}
      {plainUpTo(text.length)}
    </article>
  );
}
