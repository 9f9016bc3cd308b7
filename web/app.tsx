import { useRef } from "react";
import { useSource } from "./api/source.js";
import { NameBox } from "./parts/name-box.js";
import { Notices } from "./parts/notices.js";
import { Page } from "./parts/page.js";
import { Empty } from "./parts/states.js";
import { Tabs } from "./parts/tabs.js";
import { ThemeSwitch } from "./parts/theme.js";
import { pagesOf } from "./routes.js";
import { go, to, toEntity, useAddress } from "./state/address.js";
import { useDroppedFiles } from "./state/dropped-files.js";
import { useShortcut } from "./state/shortcut.js";
import { useNetworkWatch } from "./state/watch.js";
import { counted } from "./words.js";

export function App() {
  const source = useSource();
  const { name, server, part } = source;
  const { page } = useAddress();
  const pending = useNetworkWatch();
  const search = useRef<HTMLInputElement>(null);
  useShortcut("/", () => search.current?.focus());
  useDroppedFiles();

  const pages = pagesOf(source);
  const current = pages.find((each) => each.page === page);
  const View = current?.View ?? NoSuchPage;
  const tabs = pages.flatMap(({ page: own, words }) =>
    words ? [{ words, href: to(own), isCurrent: own === (current?.under ?? page) }] : [],
  );
  return (
    <>
      <button type="button" className="skip" onClick={() => document.querySelector("main")?.focus()}>
        Skip to the content
      </button>
      <header className="bar">
        <a className="brand" href="#/">
          relatum <small>{name}</small>
        </a>
        <NameBox
          ref={search}
          label="Find a name"
          onChoose={(entity) => open(toEntity(entity))}
          onSearch={server && ((q) => open(to("search", { q })))}
        />
        <Tabs label="Main" tabs={tabs} />
        <ThemeSwitch />
      </header>
      {pending > 0 && (
        <p className="banner">A build is running. Its {counted(pending, "new document")} will show when it ends.</p>
      )}
      {part?.filter && <p className="banner">This file holds only a part of the network: {part.filter}.</p>}
      <View key={page} />
      <Notices />
    </>
  );

  function open(address: string) {
    search.current?.blur();
    go(address);
  }
}

function NoSuchPage() {
  return (
    <Page title="No such page">
      <Empty title="This address shows nothing here">
        <a href="#/">Go to the overview</a>
      </Empty>
    </Page>
  );
}
