// Limited-memory BFGS (Nocedal 1980): the optimiser of the CRF and of logistic regression.

/** Gives the loss at `weights`, and adds its gradient to `gradient`, which comes zeroed. */
export type Loss = (weights: Float64Array, gradient: Float64Array) => number;

export interface Fitting {
  /** Half of it times the squared length of the weights is added to the loss. Default 1. */
  readonly penalty?: number;
  /** It stops once a few steps together gain less than this share of the loss. */
  readonly tolerance?: number;
}

const MEMORY = 8;
const MOST_STEPS = 1000;
const MOST_HALVINGS = 50;
/** Armijo's condition: the share of the slope's promise that a step must keep. */
const ENOUGH_GAIN = 1e-4;
const STEPS_JUDGED = 5;

interface Point {
  readonly weights: Float64Array;
  readonly gradient: Float64Array;
  readonly value: number;
}

/** One step, and how the gradient changed over it. */
interface Correction {
  readonly step: Float64Array;
  readonly change: Float64Array;
  readonly curvature: number;
}

/** The weights at which a convex loss, with an L2 penalty, is least. It starts from zero, so runs repeat exactly. */
export function minimise(loss: Loss, size: number, { penalty = 1, tolerance = 1e-9 }: Fitting = {}): Float64Array {
  const pointAt = (weights: Float64Array): Point => {
    const gradient = new Float64Array(size);
    const value = loss(weights, gradient) + (penalty / 2) * dot(weights, weights);
    return { weights, gradient: addScaled(gradient, penalty, weights), value };
  };
  let point = pointAt(new Float64Array(size));
  const values = [point.value];
  const corrections: Correction[] = [];
  while (values.length <= MOST_STEPS) {
    const next = searchLine(point, direction(point.gradient, corrections), pointAt);
    if (!next) break;
    const step = addScaled(next.weights.slice(), -1, point.weights);
    const change = addScaled(next.gradient.slice(), -1, point.gradient);
    const curvature = dot(step, change);
    if (curvature > 0 && corrections.push({ step, change, curvature }) > MEMORY) corrections.shift();
    point = next;
    const earlier = values.at(-STEPS_JUDGED) ?? Number.POSITIVE_INFINITY;
    if (earlier - point.value <= tolerance * Math.abs(point.value)) break;
    values.push(point.value);
  }
  return point.weights;
}

/** The two-loop recursion: minus the gradient, times the inverse Hessian that the corrections imply. */
function direction(gradient: Float64Array, corrections: readonly Correction[]): Float64Array {
  const result = gradient.slice();
  const shares = new Float64Array(corrections.length);
  for (let i = corrections.length - 1; i >= 0; i--) {
    shares[i] = dot(corrections[i].step, result) / corrections[i].curvature;
    addScaled(result, -shares[i], corrections[i].change);
  }
  const last = corrections.at(-1);
  const scale = last ? last.curvature / dot(last.change, last.change) : 1 / Math.sqrt(dot(gradient, gradient));
  for (let i = 0; i < result.length; i++) result[i] *= -scale;
  corrections.forEach(({ step, change, curvature }, i) => {
    addScaled(result, -shares[i] - dot(change, result) / curvature, step);
  });
  return result;
}

/** Nothing if no step along `heading` gains: the minimum, as nearly as the arithmetic can tell. */
function searchLine(from: Point, heading: Float64Array, pointAt: (weights: Float64Array) => Point): Point | undefined {
  const slope = dot(from.gradient, heading);
  for (let halvings = 0; slope < 0 && halvings < MOST_HALVINGS; halvings++) {
    const length = 2 ** -halvings;
    const point = pointAt(addScaled(from.weights.slice(), length, heading));
    if (point.value <= from.value + ENOUGH_GAIN * length * slope) return point;
  }
  return undefined;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function addScaled(target: Float64Array, factor: number, other: Float64Array): Float64Array {
  for (let i = 0; i < target.length; i++) target[i] += factor * other[i];
  return target;
}
