import { useSource } from "../api/source.js";
import type { Passage } from "../api/types.js";
import { to } from "../state/address.js";
import { dateInWords } from "../words.js";

/** A document may give any address, and only a web page's becomes a link. */
export function SourceAddress({ url }: { url: string }) {
  const parsed = URL.parse(url);
  if (!parsed || !/^https?:$/.test(parsed.protocol)) return <span>{url}</span>;
  return (
    <a href={parsed.href} target="_blank" rel="noopener noreferrer">
      {parsed.host} ↗
    </a>
  );
}

/** Where a sentence is from. The title opens the whole document at that sentence. */
export function Origin({ passage: { document, title, date, url, page, sentence } }: { passage: Passage }) {
  const { server } = useSource();
  const name = title || document;
  return (
    <p className="details">
      {server ? <a href={to("document", { id: document, item: sentence.start })}>{name}</a> : <span>{name}</span>}
      {page && <span>page {page}</span>}
      {date && <span>{dateInWords(date)}</span>}
      {url && <SourceAddress url={url} />}
    </p>
  );
}

/** A sentence, or some words of it, and where it is from. */
export function PassageCard({ passage, words = passage.sentence.text }: { passage: Passage; words?: string }) {
  return (
    <article className="card">
      <blockquote>{words}</blockquote>
      <Origin passage={passage} />
    </article>
  );
}
