// A sentence's dependency tree, as arcs from each word's head to the word.

import type { DocumentSentence } from "../api/types.js";
import { LABEL_SIZE } from "./drawing.js";
import { LinkLabel } from "./marks.js";
import { textWidth } from "./measure.js";

const [WORD_SIZE, LEVEL, GAP] = [15, 22, 26];

/** Each arc is one level above the highest that it spans. */
function arcsOf(head: ArrayLike<number>) {
  const arcs = Array.from(head, (from, to) => ({
    from,
    to,
    left: Math.min(from, to),
    right: Math.max(from, to),
    level: 1,
  }))
    .filter(({ from }) => from >= 0)
    .sort((a, b) => a.right - a.left - (b.right - b.left));
  arcs.forEach((arc, i) => {
    const under = arcs.slice(0, i).filter(({ left, right }) => left < arc.right && right > arc.left);
    arc.level += Math.max(0, ...under.map(({ level }) => level));
  });
  return arcs;
}

export function Tree({ sentence: { words, start, upos, names, tree } }: { sentence: DocumentSentence }) {
  const { head, deprel } = tree as NonNullable<typeof tree>;
  let width = 0;
  const middles = words.map((word, i) => {
    const room = Math.max(textWidth(word, WORD_SIZE), textWidth(deprel[i], LABEL_SIZE), 34) + GAP;
    width += room;
    return width - room / 2;
  });
  const arcs = arcsOf(head);
  const base = 14 + LEVEL * Math.max(0, ...arcs.map(({ level }) => level));
  return (
    <div className="tree">
      <svg width={width} height={base + 62} role="img" aria-label={`The tree of: ${words.join(" ")}`}>
        {arcs.map(({ from, to, level }) => {
          const way = Math.sign(to - from);
          const [x1, x2, y] = [middles[from] + 6 * way, middles[to], base - level * LEVEL];
          const label = { text: deprel[to], width: textWidth(deprel[to], LABEL_SIZE) + 4, height: 12, angle: 0 };
          return (
            <g key={to} className="asserted">
              <path
                className="line"
                d={`M${x1} ${base}V${y + 6}q0-6 ${6 * way}-6H${x2 - 6 * way}q${6 * way} 0 ${6 * way} 6V${base - 4}`}
              />
              <path className="head" d={`M${x2} ${base + 1}l-3-7h6z`} />
              <LinkLabel label={{ ...label, x: (x1 + x2) / 2, y }} />
            </g>
          );
        })}
        {words.map((word, i) => {
          const type = names.find(({ first, end }) => first <= i && i < end)?.type;
          return (
            <g key={start[i]} transform={`translate(${middles[i]} ${base})`}>
              <text y={19} fontSize={WORD_SIZE} fontWeight={head[i] < 0 ? 700 : 400}>
                {word}
              </text>
              <text y={36} className="tag">
                {upos[i]}
              </text>
              <text y={51} className="tag">
                {type}
              </text>
            </g>
          );
        })}
      </svg>
    </div>
  );
}
