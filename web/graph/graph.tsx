import { useMemo, useRef, useState } from "react";
import { go, type Settings, selecting, toEntity, useAddress } from "../state/address.js";
import { type DrawnLink, type DrawnNode, draw, labelLinks, namePlaces } from "./drawing.js";
import type { Size } from "./geometry.js";
import { useGestures, useSize } from "./gestures.js";
import { Key } from "./key.js";
import { useArrowKeys } from "./keys.js";
import { layOut } from "./layout.js";
import { Arrow, LinkLabel, Name, pathOf, Shape } from "./marks.js";
import type { Scene } from "./scene.js";

export const GROUP_TINTS = 6;

/** A scene, filling the space that it is given. It must have a node. */
export function Graph({ scene, title }: { scene: Scene; title: string }) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  return (
    <figure className="graph">
      <div className="frame" ref={frame}>
        {size && <Picture scene={scene} size={size} title={title} />}
      </div>
      {size && <Key width={size.width} />}
    </figure>
  );
}

function isSelected({ selection }: DrawnNode | DrawnLink, settings: Settings): boolean {
  return Object.entries(selection).every(([key, value]) => settings[key] === value);
}

function Picture({ scene, size, title }: { scene: Scene; size: Size; title: string }) {
  const { settings } = useAddress();
  const picture = useRef<SVGSVGElement>(null);
  const { view, moves, zoomBy, bringIntoView, reset } = useGestures(picture, size);
  const [pointedAt, pointAt] = useState<string>();
  const onKeyDown = useArrowKeys(scene);

  const places = useMemo(() => layOut(scene, size), [scene, size]);
  // Zooming spreads the nodes and leaves the type as it is, so more labels find room.
  const { nodes, links } = useMemo(() => {
    const spread = Array.from(places, ([id, { x, y }]) => {
      const move = moves.get(id) ?? { x: 0, y: 0 };
      return [id, { x: (x + move.x) * view.k, y: (y + move.y) * view.k }] as const;
    });
    return draw(scene, new Map(spread), { width: size.width * view.k, height: size.height * view.k });
  }, [scene, places, moves, size, view.k]);

  const labels = useMemo(() => {
    const isLit = (link: DrawnLink) => [link.id, link.from, link.to].includes(pointedAt as string);
    const usual = links.filter((link) => !link.faint || isSelected(link, settings));
    const placed = labelLinks(usual, nodes);
    // Labels that are already there stay put under the pointer.
    const lit = links.filter(isLit);
    return lit.every(({ id }) => placed.has(id)) ? placed : labelLinks(lit, nodes);
  }, [links, nodes, pointedAt, settings]);

  const lit = new Set(
    links.flatMap(({ id, from, to }) => ([id, from, to].includes(pointedAt as string) ? [id, from, to] : [])),
  );
  const common = (item: DrawnNode | DrawnLink, ...classes: (string | false | undefined)[]) => ({
    href: selecting(item.selection),
    "aria-label": item.title,
    className: [
      ...classes,
      isSelected(item, settings) && "selected",
      lit.size > 0 && (lit.has(item.id) ? "lit" : "dim"),
    ]
      .filter(Boolean)
      .join(" "),
    tabIndex: item === nodes[0] ? 0 : -1,
    onPointerEnter: ({ pointerType }: { pointerType: string }) => pointerType === "mouse" && pointAt(item.id),
    onPointerLeave: () => pointAt(undefined),
    onFocus: ({ currentTarget }: { currentTarget: Element }) => {
      if (!currentTarget.matches(":focus-visible")) return;
      pointAt(item.id);
      bringIntoView("box" in item ? item.box : item.curve.control);
    },
    onBlur: () => pointAt(undefined),
  });

  return (
    <>
      <svg
        ref={picture}
        className="picture"
        {...size}
        aria-label={`${title}. Use the arrow keys.`}
        onKeyDown={onKeyDown}
      >
        <g transform={`translate(${view.x} ${view.y})`}>
          {scene.layout === "groups" && <Patches nodes={nodes} links={links} />}
          {links.toReversed().map((link) => (
            <a key={link.id} data-link={link.id} {...common(link, "link", link.status, link.faint && "faint")}>
              <title>{link.title}</title>
              <path className="target" d={pathOf(link.curve)} />
              <Arrow {...link} />
            </a>
          ))}
          {/* Above every line, so that none strikes a label through. */}
          <g>
            {links.map((link) => {
              const label = labels.get(link.id);
              return (
                label && (
                  <a key={link.id} {...common(link, "link", link.status)}>
                    <title>{link.title}</title>
                    <LinkLabel label={label} />
                  </a>
                )
              );
            })}
          </g>
          {nodes.map((node) => {
            const { id, kind, mark, label } = node;
            const name = node.name ?? (lit.has(id) ? namePlaces(node, links)[0] : undefined);
            const open = "node" in node.selection ? () => go(toEntity({ id, name: label })) : undefined;
            return (
              <a key={id} data-node={id} {...common(node, "node", node.status)} {...{ onDoubleClick: open }}>
                <title>{node.title}</title>
                <Body node={node} />
                {kind !== "statement" && mark && <Shape kind={kind} {...mark} radius={node.radius} />}
                {name && <Name label={name} plain={!open} />}
              </a>
            );
          })}
        </g>
      </svg>
      <div className="zoom">
        <button type="button" aria-label="Zoom in" onClick={() => zoomBy(1.5)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" disabled={view.k === 1} onClick={() => zoomBy(1 / 1.5)}>
          −
        </button>
        {(view.k > 1 || moves.size > 0) && (
          <button type="button" onClick={reset}>
            Reset
          </button>
        )}
      </div>
    </>
  );
}

/** A node's frame; or else the ring that shows when it is selected. */
function Body({ node: { framed, box, radius } }: { node: DrawnNode }) {
  if (!framed) return <circle className="ring" cx={box.x} cy={box.y} r={radius * 1.2 + 4} />;
  const { x, y, width, height } = box;
  return <rect className="pill" x={x - width / 2} y={y - height / 2} width={width} height={height} rx={11} />;
}

/** A tint behind each group: its nodes and inner links, drawn very wide. */
function Patches({ nodes, links }: { nodes: readonly DrawnNode[]; links: readonly DrawnLink[] }) {
  return [...new Set(nodes.flatMap(({ group }) => group ?? []))].map((group) => {
    const members = new Map(
      nodes.flatMap(({ id, box, ...node }) => (node.group === group ? [[id, `${box.x} ${box.y}`]] : [])),
    );
    const dots = Array.from(members.values(), (place) => `M${place}h0`);
    const inner = links.filter(({ from, to }) => members.has(from) && members.has(to));
    const path = [...dots, ...inner.map(({ from, to }) => `M${members.get(from)}L${members.get(to)}`)].join("");
    return <path key={group} className={`patch tint-${group % GROUP_TINTS}`} d={path} />;
  });
}
