// The key to a picture. It is SVG, so that a saved picture can hold it too.

import type { EntityType, Status } from "../api/types.js";
import { STATUSES, TYPES } from "../words.js";
import { Shape } from "./marks.js";
import { textWidth } from "./measure.js";

const [SIZE, ROW, EDGE, GAP] = [12, 20, 14, 16];

const ENTRIES = [
  ...Object.entries(TYPES).map(([type, { one }]) => ({
    text: one,
    room: 16,
    mark: <Shape kind={type as EntityType} x={5} y={0} radius={5} />,
  })),
  ...(Object.keys(STATUSES) as Status[]).map((status) => ({
    text: STATUSES[status].word,
    room: 32,
    mark: (
      <g className={status}>
        <path className="line" d="M0 0H26" strokeWidth={2} />
      </g>
    ),
  })),
  { text: "Larger: more connections. Wider: more sentences.", room: 0, mark: undefined },
];

export function Key({ width }: { width: number }) {
  let [x, y] = [EDGE, 16];
  const entries = ENTRIES.map(({ text, room, mark }) => {
    const length = room + textWidth(text, SIZE);
    if (x + length > width - EDGE) [x, y] = [EDGE, y + ROW];
    const transform = `translate(${x} ${y})`;
    x += length + GAP;
    return (
      <g key={text} transform={transform}>
        {mark}
        <text x={room} dy="0.35em" fontSize={SIZE}>
          {text}
        </text>
      </g>
    );
  });
  return (
    <svg className="key" width={width} height={y + 16} role="img" aria-label="Key to the shapes and lines">
      {entries}
    </svg>
  );
}
