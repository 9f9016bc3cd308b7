// A picture's size, its zoom, and the nodes that the reader has dragged.

import { drag } from "d3-drag";
import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type RefObject, useEffect, useLayoutEffect, useMemo, useState } from "react";
import type { Point, Size } from "./geometry.js";

export function useSize(element: RefObject<Element | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) }),
    );
    observer.observe(element.current as Element);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

function nodeAt({ target }: Event): string | undefined {
  return (target as Element).closest<SVGElement>("[data-node]")?.dataset.node;
}

export function useGestures(picture: RefObject<SVGSVGElement | null>, { width, height }: Size) {
  const [view, setView] = useState(zoomIdentity);
  const [moves, setMoves] = useState<ReadonlyMap<string, Point>>(new Map());
  const zooming = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([1, 8])
        .translateExtent([
          [0, 0],
          [width, height],
        ])
        // One finger scrolls the page, until the picture has been enlarged.
        .filter(function (event) {
          return !event.button && (event.touches?.length !== 1 || zoomTransform(this).k > 1);
        })
        .on("zoom", ({ transform }) => setView(transform)),
    [width, height],
  );

  useEffect(() => {
    const element = picture.current as SVGSVGElement;
    const dragging = drag<SVGSVGElement, unknown, { id?: string }>()
      .touchable(false)
      .clickDistance(4)
      .container(element)
      .filter((event) => !event.button && nodeAt(event) !== undefined)
      .subject(({ sourceEvent }) => ({ id: nodeAt(sourceEvent) }))
      .on("drag", ({ subject: { id }, dx, dy }) => {
        const { k } = zoomTransform(element);
        setMoves((before) => {
          const { x, y } = before.get(id) ?? { x: 0, y: 0 };
          return new Map(before).set(id, { x: x + dx / k, y: y + dy / k });
        });
      });
    // Dragging listens first, and keeps the events that it takes from zooming.
    const listening = select(element).call(dragging).call(zooming).on("dblclick.zoom", null);
    return () => void listening.on(".drag .zoom", null);
  }, [picture, zooming]);

  const selected = () => select(picture.current as SVGSVGElement);
  return {
    view,
    moves,
    zoomBy: (factor: number) => zooming.scaleBy(selected(), factor),
    bringIntoView({ x, y }: Point) {
      const [left, top] = [x + view.x, y + view.y];
      if (left < 0 || top < 0 || left > width || top > height) zooming.translateTo(selected(), x / view.k, y / view.k);
    },
    reset() {
      zooming.transform(selected(), zoomIdentity);
      setMoves(new Map());
    },
  };
}
