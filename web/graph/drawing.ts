// A scene with places, as shapes, curves and labels. No label covers a node or another label.

import {
  along,
  type Box,
  bearing,
  between,
  type Curve,
  distance,
  overlap,
  type Point,
  type Size,
  step,
} from "./geometry.js";
import type { Places } from "./layout.js";
import { shortened, textWidth } from "./measure.js";
import type { Scene, SceneLink, SceneNode } from "./scene.js";

export const NAME_SIZE = 13;
export const NAME_WEIGHT = 600;
export const LABEL_SIZE = 11.5;
const LONGEST_NAME = 28;
/** In letters. The least still holds "reportedly may not", so a cut label never loses its status. */
const LABEL_LENGTHS = [40, 28, 20];
/** Between the middles of parallel links: a label's height. */
const LANE = 17;
/** Where on a link its label may go, from its more central end; the best first. */
const LABEL_PLACES = [0.58, 0.5, 0.66, 0.42, 0.74, 0.34];

export interface Label extends Box {
  readonly text: string;
}

export interface DrawnNode extends SceneNode {
  readonly box: Box;
  /** Where its shape is, unless it is a statement. */
  readonly mark?: Point;
  /** Its box is outlined, and holds its name. */
  readonly framed?: boolean;
  /** Absent where there is no room for it. */
  readonly name?: Label;
}

export interface DrawnLink extends SceneLink {
  readonly curve: Curve;
  /** Whether it starts at the more important of its ends. */
  readonly outward: boolean;
}

export interface Drawing {
  readonly nodes: readonly DrawnNode[];
  readonly links: readonly DrawnLink[];
}

export function draw(scene: Scene, places: Places, size: Size): Drawing {
  const taken: Box[] = [];
  const shapes = scene.nodes.map((node, i) => {
    const place = places.get(node.id) as Point;
    const isCentre = i === 0 && scene.layout === "radial";
    const drawn = isCentre
      ? centre(node, place)
      : node.kind === "statement"
        ? pill(node, place, taken, size)
        : plain(node, place);
    taken.push(drawn.box);
    return drawn;
  });
  const links = curves(scene.links, shapes);
  const nodes = shapes.map((node) => {
    if (node.name) return node;
    const name = namePlaces(node, links)
      .map((box) => within(box, size))
      .find((box) => isFree(box, taken));
    if (name) taken.push(name);
    return { ...node, name };
  });
  return { nodes, links };
}

function isFree(box: Box, taken: readonly Box[]): boolean {
  return !taken.some((other) => overlap(box, other));
}

/** Moved no more than it takes to keep it in the picture. */
function within<Upright extends Box>(box: Upright, { width, height }: Size): Upright {
  const clamp = (middle: number, length: number, room: number) =>
    Math.max(length / 2 + 2, Math.min(room - length / 2 - 2, middle));
  return { ...box, x: clamp(box.x, box.width, width), y: clamp(box.y, box.height, height) };
}

function plain(node: SceneNode, place: Point): DrawnNode {
  return { ...node, mark: place, box: { ...place, width: 2 * node.radius, height: 2 * node.radius, angle: 0 } };
}

/** Links meet it from every side. A frame spreads their heads, and keeps them off its name. */
function centre(node: SceneNode, { x, y }: Point): DrawnNode {
  const text = shortened(node.label, LONGEST_NAME);
  const width = Math.max(64, textWidth(text, NAME_SIZE, NAME_WEIGHT) + 18);
  const box = { x, y, width, height: 2 * node.radius + 34, angle: 0 };
  const name = { ...box, text, y: y + node.radius + 4, height: NAME_SIZE };
  return { ...node, framed: true, box, mark: { x, y: y - 8 }, name };
}

/** It steps up or down to clear those before it. */
function pill(node: SceneNode, { x, y }: Point, taken: readonly Box[], room: Size): DrawnNode {
  const text = shortened(node.label, LONGEST_NAME);
  const size = { width: textWidth(text, NAME_SIZE) + 16, height: 2 * node.radius, angle: 0 };
  const boxes = [0, 1, -1, 2, -2, 3, -3].map((steps) => within({ ...size, x, y: y + steps * (size.height + 4) }, room));
  const box = boxes.find((each) => isFree(each, taken)) ?? boxes[0];
  return { ...node, framed: true, box, name: { ...box, text } };
}

/** Around a node, starting on the side that is farthest from its links. */
export function namePlaces({ id, label, radius, box }: DrawnNode, links: readonly DrawnLink[]): Label[] {
  const text = shortened(label, LONGEST_NAME);
  const [width, height] = [textWidth(text, NAME_SIZE, NAME_WEIGHT) + 6, NAME_SIZE + 4];
  const ways = links.flatMap(({ from, to, faint, curve }) =>
    !faint && (from === id || to === id) ? [bearing(box, curve.control)] : [],
  );
  const crowding = (angle: number) => Math.max(-1, ...ways.map((way) => Math.cos(way - angle)));
  const sides = [2, 6, 0, 4, 1, 3, 5, 7].map((eighth) => (eighth * Math.PI) / 4);
  sides.sort((a, b) => crowding(a) - crowding(b));
  return sides.map((angle) => {
    const [across, down] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
    const x = box.x + across * (width / 2 + (down ? -radius : radius + 2));
    return { text, x, y: box.y + down * (radius + 2 + height / 2), width, height, angle: 0 };
  });
}

/** Where a line towards a point leaves a node. */
function rim({ box, framed, radius }: DrawnNode, towards: Point): Point {
  const angle = bearing(box, towards);
  const toSide = Math.min(box.width / Math.abs(Math.cos(angle)), box.height / Math.abs(Math.sin(angle))) / 2;
  return step(box, angle, 3 + (framed ? toSide : radius));
}

/** Links between the same two nodes bow apart. */
function curves(links: readonly SceneLink[], nodes: readonly DrawnNode[]): DrawnLink[] {
  const rank = new Map(nodes.map(({ id }, i) => [id, i]));
  const ends = links.map(({ from, to }) => [rank.get(from), rank.get(to)] as [number, number]);
  const pairs = ends.map((pair) => pair.toSorted((a, b) => a - b).join());
  return links.map((link, i) => {
    const [from, to] = ends[i].map((end) => nodes[end]);
    const outward = ends[i][0] < ends[i][1];
    const parallel = pairs.flatMap((pair, other) => (pair === pairs[i] ? [other] : []));
    const lane = (parallel.indexOf(i) - (parallel.length - 1) / 2) * (outward ? 1 : -1);
    const control = step(between(from.box, to.box, 0.5), bearing(from.box, to.box) + Math.PI / 2, 2 * LANE * lane);
    return { ...link, outward, curve: { start: rim(from, control), control, end: rim(to, control) } };
  });
}

/** The labels that there is room for. Whole ones are placed first, and then the starts of the rest. */
export function labelLinks(links: readonly DrawnLink[], nodes: readonly DrawnNode[]): Map<string, Label> {
  const taken = nodes.flatMap(({ box, name }) => (name ? [box, name] : [box]));
  const labels = new Map<string, Label>();
  for (const letters of LABEL_LENGTHS) {
    for (const link of links) {
      const found = !labels.has(link.id) && labelPlaces(link, letters).find((box) => isFree(box, taken));
      if (!found) continue;
      taken.push(found);
      labels.set(link.id, found);
    }
  }
  return labels;
}

/** Along the link, never upside down, and short of its arrowhead. */
function labelPlaces({ label, curve, outward }: DrawnLink, letters: number): Label[] {
  const text = shortened(label, letters);
  const width = textWidth(text, LABEL_SIZE) + 6;
  const length = distance(curve.start, curve.end);
  return LABEL_PLACES.filter((share) => Math.min(share, 1 - share) * length > width / 2 + 8).map((share) => {
    const { angle, ...place } = along(curve, outward ? share : 1 - share);
    return { text, ...place, width, height: LABEL_SIZE + 2, angle: Math.atan(Math.tan(angle)) };
  });
}
