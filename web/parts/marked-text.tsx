import type { Instance, TextSpan } from "../api/types.js";
import { roleInWords } from "../words.js";

interface Mark {
  readonly start: number;
  readonly end: number;
  readonly className: string;
  readonly title: string;
}

function marksOf({ predicate, arguments: given, source, time, amounts = [] }: Instance): Mark[] {
  const mark = ({ start, end }: Pick<Mark, "start" | "end">, className: string, title: string) => ({
    start,
    end,
    className,
    title,
  });
  return [
    ...predicate.triggers.map((span) => mark(span, "predicate", `Relation: ${predicate.lemma}`)),
    ...given
      .filter(({ instance, implied }) => !instance && !implied)
      .map((one) =>
        mark(one, `argument ${one.type ?? "phrase"}`, `${roleInWords(one.role)}: ${one.entity ?? one.text}`),
      ),
    ...(source ? [mark(source, "detail", `Source: ${source.entity ?? source.text}`)] : []),
    ...(time ? [mark(time, "detail", `When: ${time.value ?? time.text}`)] : []),
    ...amounts.map((amount) => mark(amount, "detail", "Amount")),
  ];
}

/** A sentence with its instances' parts marked. Where two marks overlap, the shorter shows. */
export function MarkedText({ sentence, instances }: { sentence: TextSpan; instances: readonly Instance[] }) {
  const marks = instances.flatMap(marksOf).sort((a, b) => a.end - a.start - (b.end - b.start));
  const cuts = [...new Set([sentence, ...marks].flatMap(({ start, end }) => [start, end]))]
    .filter((cut) => cut >= sentence.start && cut <= sentence.end)
    .sort((a, b) => a - b);
  return cuts.slice(1).map((end, i) => {
    const start = cuts[i];
    const words = sentence.text.slice(start - sentence.start, end - sentence.start);
    const mark = marks.find((each) => each.start <= start && end <= each.end);
    if (!mark) return words;
    return (
      <mark key={start} className={mark.className} title={mark.title}>
        {words}
      </mark>
    );
  });
}
