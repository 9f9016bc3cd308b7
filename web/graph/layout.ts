// Places for a scene's nodes, in the pixels of the space that there is. The same scene always gets the same places.

import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { Point, Size } from "./geometry.js";
import type { Scene, SceneLink } from "./scene.js";

export type Places = ReadonlyMap<string, Point>;

const MOST_STRETCH = 1.3;

export function layOut(scene: Scene, size: Size): Places {
  // Room for the names of the outermost nodes.
  const margin = { x: Math.min(125, size.width * 0.12), y: 44 };
  const room = { width: size.width - 2 * margin.x, height: size.height - 2 * margin.y };
  const places = { radial, groups, chain }[scene.layout](scene, room);
  const filling = (axis: "x" | "y", side: "width" | "height") => {
    const values = Array.from(places.values(), (place) => place[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const stretch = Math.min(MOST_STRETCH, room[side] / (most - least));
    return (place: Point) => size[side] / 2 + (place[axis] - (least + most) / 2) * stretch;
  };
  const [x, y] = [filling("x", "width"), filling("y", "height")];
  return new Map(Array.from(places, ([id, place]) => [id, { x: x(place), y: y(place) }]));
}

function neighbours(links: readonly SceneLink[], id: string): string[] {
  return links.flatMap(({ from, to }) => (from === id ? [to] : to === id ? [from] : []));
}

/** Rings about the first node. Spokes do not cross, so each has room for its label. */
function radial({ nodes, links }: Scene, room: Size): Places {
  const centre = nodes[0].id;
  const spokes = links.filter(({ faint }) => !faint);
  const depths = new Map([[centre, 0]]);
  const children = new Map<string, string[]>();
  // A map's loop also visits what is added meanwhile.
  for (const [id, depth] of depths) {
    const next = new Set(neighbours(spokes, id).filter((other) => !depths.has(other)));
    for (const other of next) depths.set(other, depth + 1);
    children.set(id, [...next]);
  }
  const strays = nodes.map(({ id }) => id).filter((id) => !depths.has(id));
  children.set(centre, tiedSideBySide(centre, [...(children.get(centre) ?? []), ...strays], links));

  const leaves = (id: string): number => children.get(id)?.reduce((sum, child) => sum + leaves(child), 0) || 1;
  const rings = Math.max(1, ...depths.values());
  const turn = (2 * Math.PI) / leaves(centre);
  const places = new Map<string, Point>();
  const place = (id: string, depth: number, start: number) => {
    const [angle, share] = [start + (leaves(id) * turn) / 2, (depth / rings) ** 0.75 / 2];
    places.set(id, { x: Math.cos(angle) * room.width * share, y: Math.sin(angle) * room.height * share });
    let from = start;
    for (const child of children.get(id) ?? []) {
      place(child, depth + 1, from);
      from += leaves(child) * turn;
    }
  };
  // Turned so that no spoke stands upright, where its label would be hard to read.
  place(centre, 0, leaves(centre) % 4 === 0 ? 0 : -turn / 2);
  return places;
}

/** Orders a ring so that those which are tied, if only by way of outer nodes, are side by side. */
function tiedSideBySide(centre: string, ring: readonly string[], links: readonly SceneLink[]): string[] {
  const seen = new Set([centre]);
  const visit = (id: string): string[] =>
    !seen.has(id) && seen.add(id) ? [id, ...neighbours(links, id).flatMap(visit)] : [];
  return ring.flatMap(visit).filter((id) => ring.includes(id));
}

const SETTLING_STEPS = 200;

/** Each group has a patch as large as its share of the nodes, and forces spread them there. */
function groups({ nodes, links }: Scene, room: Size): Places {
  const spacing = Math.sqrt((room.width * room.height) / nodes.length);
  const homes = patches(
    nodes.toSorted((a, b) => (a.group ?? 0) - (b.group ?? 0)).map(({ group }) => group),
    { x: 0, y: 0, ...room },
  );
  const bodies = nodes.map(({ id, group }, i) => {
    const home = homes.get(group) as Point;
    return { id, group, home, x: home.x + Math.cos(i * 2.4) * i, y: home.y + Math.sin(i * 2.4) * i };
  });
  type Body = (typeof bodies)[number];
  const byId = new Map(bodies.map((body) => [body.id, body]));
  const springs = links.map(({ from, to }) => ({ source: byId.get(from) as Body, target: byId.get(to) as Body }));
  const ties = forceLink<Body, (typeof springs)[number]>(springs)
    .distance(spacing * 1.25)
    .strength(({ source, target }) => (source.group === target.group ? 0.4 : 0.005));
  const simulation = forceSimulation(bodies)
    .stop()
    .force("ties", ties)
    .force("apart", forceManyBody().strength(-spacing * 2.5))
    .force("x", forceX<Body>(({ home }) => home.x).strength(0.12))
    .force("y", forceY<Body>(({ home }) => home.y).strength(0.12));
  // Nodes must pass each other to untangle, so only then are they kept apart.
  simulation
    .tick(SETTLING_STEPS / 2)
    .force("room", forceCollide(spacing * 0.56))
    .tick(SETTLING_STEPS / 2);
  return new Map(bodies.map(({ id, x, y }) => [id, { x, y }]));
}

/** The middle of each group's patch. `members` has each node's group, in order; the room is halved until one is left. */
function patches<Group>(members: readonly Group[], room: Point & Size): Map<Group, Point> {
  const borders = members.flatMap((group, i) => (i > 0 && group !== members[i - 1] ? [i] : []));
  if (borders.length === 0) return new Map([[members[0], room]]);
  const [cut] = borders.sort((a, b) => Math.abs(2 * a - members.length) - Math.abs(2 * b - members.length));
  const [axis, side] = room.width > room.height ? (["x", "width"] as const) : (["y", "height"] as const);
  const part = (some: readonly Group[], sign: number) => {
    const length = (room[side] * some.length) / members.length;
    return patches(some, { ...room, [side]: length, [axis]: room[axis] + (sign * (room[side] - length)) / 2 });
  };
  return new Map([...part(members.slice(0, cut), -1), ...part(members.slice(cut), 1)]);
}

/** A zigzag, which gives each label more room than a straight line would. */
function chain({ nodes }: Scene, { width, height }: Size): Places {
  return new Map(
    nodes.map(({ id }, i) => {
      const [forward, aside] = [nodes.length > 1 ? i / (nodes.length - 1) - 0.5 : 0, i % 2 ? 0.2 : -0.2];
      const isWide = width > height;
      return [id, { x: width * (isWide ? forward : aside), y: height * (isWide ? aside / 2 : forward) }];
    }),
  );
}
