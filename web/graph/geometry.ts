export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle about its centre, turned by `angle` radians. */
export interface Box extends Point, Size {
  readonly angle: number;
}

/** A quadratic Bézier curve. */
export interface Curve {
  readonly start: Point;
  readonly control: Point;
  readonly end: Point;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function step({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length };
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The place at a share of the curve, and its direction there. */
export function along({ start, control, end }: Curve, share: number): Point & { angle: number } {
  const [a, b] = [between(start, control, share), between(control, end, share)];
  return { ...between(a, b, share), angle: bearing(a, b) };
}

/** Half the length of a box's shadow on an axis. */
function reach({ width, height, angle }: Box, axis: number): number {
  return (Math.abs(Math.cos(angle - axis)) * width + Math.abs(Math.sin(angle - axis)) * height) / 2;
}

/** Two rectangles are apart if their shadows are, on an axis along some side. */
export function overlap(a: Box, b: Box): boolean {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  if (Math.abs(dx) + Math.abs(dy) > a.width + a.height + b.width + b.height) return false;
  return [a.angle, a.angle + Math.PI / 2, b.angle, b.angle + Math.PI / 2].every(
    (axis) => Math.abs(dx * Math.cos(axis) + dy * Math.sin(axis)) < reach(a, axis) + reach(b, axis),
  );
}
