import type { ComponentType, ReactNode } from "react";
import useSWR from "swr";
import { Refusal, useSource } from "../../api/source.js";
import type { Answer } from "../../api/types.js";
import { TypeIcon } from "../../graph/marks.js";
import { Counts } from "../../panels/node.js";
import { Page } from "../../parts/page.js";
import { Loaded } from "../../parts/states.js";
import { Tabs } from "../../parts/tabs.js";
import { toEntity, useAddress } from "../../state/address.js";
import { capitalised } from "../../words.js";
import { FactsTab } from "./facts.js";
import { DocumentsTab, NamesTab } from "./identity.js";
import { TableTab, TimelineTab } from "./lists.js";
import { NetworkTab } from "./network.js";

export interface TabProps {
  readonly entity: Answer<"entity">;
  /** What every tab's `Page` starts with. */
  readonly top: { readonly title: string; readonly heading: ReactNode };
}

const TABS: readonly { tab?: string; words: string; View: ComponentType<TabProps>; needsServer?: true }[] = [
  { words: "Network", View: NetworkTab },
  { tab: "table", words: "Table", View: TableTab },
  { tab: "timeline", words: "Timeline", View: TimelineTab },
  { tab: "facts", words: "Facts", View: FactsTab, needsServer: true },
  { tab: "documents", words: "Documents", View: DocumentsTab, needsServer: true },
  { tab: "names", words: "Names", View: NamesTab },
];

/** By id, and by name where a correction has done away with the id. */
function useEntity(id: string | undefined, name: string) {
  const { ask } = useSource();
  const find = () =>
    ask("entity", { name: id ?? name }).catch((error) => {
      if (id && name && error instanceof Refusal && error.code === "not-found") return ask("entity", { name });
      throw error;
    });
  return useSWR(["entity page", id, name], find, { keepPreviousData: false });
}

export function EntityPage() {
  const { server } = useSource();
  const { id, name = "", tab } = useAddress().settings;
  const answer = useEntity(id, name);
  const entity = answer.data;
  if (!entity || answer.error) {
    return (
      <Page title={name || "No name given"}>
        <Loaded answer={answer}>{() => null}</Loaded>
      </Page>
    );
  }
  const offered = TABS.filter(({ needsServer }) => server || !needsServer);
  const current = offered.find((each) => each.tab === tab) ?? offered[0];
  const tabs = offered.map((each) => ({
    ...each,
    href: toEntity(entity, { tab: each.tab }),
    isCurrent: each === current,
  }));
  const heading = (
    <>
      <h1>
        <TypeIcon type={entity.type} />
        {entity.name}
      </h1>
      <Counts entity={entity}>{entity.description && <b>{capitalised(entity.description.text)}</b>}</Counts>
      <Tabs label="Views of this name" tabs={tabs} />
    </>
  );
  return <current.View key={entity.id} entity={entity} top={{ title: entity.name, heading }} />;
}
