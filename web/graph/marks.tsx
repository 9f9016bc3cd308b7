// The marks that pictures, their key and the lists share.

import type { EntityType } from "../api/types.js";
import { TYPES } from "../words.js";
import { LABEL_SIZE, type Label, NAME_SIZE, NAME_WEIGHT } from "./drawing.js";
import { bearing, type Curve, type Point, step } from "./geometry.js";

/** Of radius 1. Type shows in the shape as well as the colour. */
const OUTLINES: Readonly<Record<EntityType | "phrase", string>> = {
  PER: "M0-1.15 1.15 0 0 1.15-1.15 0Z",
  ORG: "M0-1.15 1.12 .8H-1.12Z",
  LOC: "M-.95 0a.95.95 0 1 0 1.9 0a.95.95 0 1 0-1.9 0",
  MISC: "M-.85-.85H.85V.85H-.85Z",
  phrase: "M-1-.4H1V.4H-1Z",
};

export function Shape({ kind, x, y, radius }: Point & { kind: keyof typeof OUTLINES; radius: number }) {
  return <path className={`shape ${kind}`} d={OUTLINES[kind]} transform={`translate(${x} ${y}) scale(${radius})`} />;
}

export function TypeIcon({ type }: { type: EntityType }) {
  return (
    <svg className="type-icon" viewBox="-6 -6 12 12" aria-hidden="true">
      <title>{TYPES[type].one}</title>
      <Shape kind={type} x={0} y={0} radius={5} />
    </svg>
  );
}

function xy({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

export function pathOf({ start, control, end }: Curve): string {
  return `M${xy(start)}Q${xy(control)} ${xy(end)}`;
}

/** A link that reads both ways has no head. */
export function Arrow({ curve, width, mutual }: { curve: Curve; width: number; mutual?: boolean }) {
  const back = bearing(curve.end, curve.control);
  const length = mutual ? 0 : 7 + 1.3 * width;
  const head = [curve.end, step(curve.end, back - 0.4, length), step(curve.end, back + 0.4, length)];
  return (
    <>
      <path className="line" d={pathOf({ ...curve, end: step(curve.end, back, length * 0.8) })} strokeWidth={width} />
      {!mutual && <path className="head" d={`M${head.map(xy).join("L")}Z`} />}
    </>
  );
}

export function LinkLabel({ label: { text, width, height, angle, ...place } }: { label: Label }) {
  return (
    <g className="label" transform={`translate(${xy(place)}) rotate(${((angle * 180) / Math.PI).toFixed(1)})`}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={4} />
      <text dy="0.33em" fontSize={LABEL_SIZE}>
        {text}
      </text>
    </g>
  );
}

export function Name({ label: { text, x, y }, plain }: { label: Label; plain: boolean }) {
  return (
    <text className="name" x={x} y={y} dy="0.35em" fontSize={NAME_SIZE} fontWeight={plain ? 400 : NAME_WEIGHT}>
      {text}
    </text>
  );
}
