// A picture is one stop for Tab. Left and right go through its nodes, and up and down through a node's links.

import { type KeyboardEvent, useRef } from "react";
import type { Scene } from "./scene.js";

const STEPS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowLeft: -1, ArrowDown: 1, ArrowUp: -1 };

export function useArrowKeys({ nodes, links }: Scene) {
  const lastNode = useRef<string>(undefined);
  return (event: KeyboardEvent<Element>) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { node, link } = (event.target as SVGElement).dataset;
    const current = node ?? lastNode.current ?? nodes[0].id;
    lastNode.current = current;
    const isAcross = event.key === "ArrowLeft" || event.key === "ArrowRight";
    const ring = isAcross ? nodes : links.filter(({ from, to }) => from === current || to === current);
    const place = ring.findIndex(({ id }) => id === (isAcross ? current : link));
    const next = ring.at((Math.max(place, step > 0 ? -1 : 0) + step) % ring.length);
    const attribute = isAcross ? "data-node" : "data-link";
    if (next) event.currentTarget.querySelector<SVGElement>(`[${attribute}="${CSS.escape(next.id)}"]`)?.focus();
  };
}
