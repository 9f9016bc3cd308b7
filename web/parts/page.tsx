// The frame of every view: a heading, its tools, the view, and a column for what is selected.

import { type ReactNode, useEffect, useRef } from "react";
import { useSource } from "../api/source.js";
import { EdgePanel } from "../panels/edge.js";
import { NodePanel } from "../panels/node.js";
import { PairPanel } from "../panels/pair.js";
import { go, selecting, useAddress } from "../state/address.js";
import { useShortcut } from "../state/shortcut.js";

interface Props {
  readonly title: string;
  /** In place of the bare title. */
  readonly heading?: ReactNode;
  readonly about?: ReactNode;
  readonly tools?: ReactNode;
  /** Beside the view, while nothing is selected. */
  readonly aside?: ReactNode;
  /** Beside the view, for the `item` that the address selects. */
  readonly item?: ReactNode;
  /** The entity whose network is drawn, if that can be expanded. */
  readonly centre?: string;
  readonly children: ReactNode;
}

export function Page({ title, heading = <h1>{title}</h1>, about, tools, aside, item, centre, children }: Props) {
  const { name } = useSource();
  const { edge, node, pair, item: itemKey } = useAddress().settings;
  const panel = edge ? (
    <EdgePanel edgeKey={edge} />
  ) : node ? (
    <NodePanel id={node} centre={centre} />
  ) : pair ? (
    <PairPanel pair={pair} />
  ) : (
    item
  );
  return (
    <div className="page">
      <title>{`${title} · ${name}`}</title>
      <main tabIndex={-1}>
        <header>
          {heading}
          {about && <p className="quiet">{about}</p>}
        </header>
        {tools && <div className="tools">{tools}</div>}
        {children}
      </main>
      {panel ? <Panel key={edge ?? node ?? pair ?? itemKey}>{panel}</Panel> : aside && <aside>{aside}</aside>}
    </div>
  );
}

/** Takes the focus, and gives it back when it is closed. */
function Panel({ children }: { children: ReactNode }) {
  const panel = useRef<HTMLElement>(null);
  useShortcut("Escape", () => go(selecting({})));
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    panel.current?.focus({ preventScroll: true });
    return () => {
      if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <aside className="panel" ref={panel} tabIndex={-1} aria-label="Selection">
      <a className="close" href={selecting({})} aria-label="Close">
        ×
      </a>
      {children}
    </aside>
  );
}
