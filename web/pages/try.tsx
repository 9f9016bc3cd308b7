import useSWR from "swr";
import { send } from "../api/server.js";
import { useSource } from "../api/source.js";
import type { About, DocumentSentence, Instance } from "../api/types.js";
import { Tree } from "../graph/tree.js";
import { Choice, submitted } from "../parts/fields.js";
import { Page } from "../parts/page.js";
import { SentenceCard } from "../parts/sentence-card.js";
import { Empty, Loaded } from "../parts/states.js";
import { anew, go, useAddress } from "../state/address.js";

const EXAMPLE = "Reuters reported that Halvard Group may buy Corvane Motors for $2 billion.";
const LONGEST = 2000;

const ARGUMENTS: Readonly<Record<About["argumentKinds"][number], string>> = {
  entities: "Names only",
  anchored: "A name, and phrases",
  phrases: "Any phrases",
};

export function TryPage() {
  const { methods } = useSource().server as About;
  const { text = EXAMPLE, method, arguments: kind, model } = useAddress().settings;
  const options = { method, arguments: kind, model };
  const answer = useSWR(["try", text, options], async () => {
    const [{ sentences }, { instances }] = await Promise.all([
      send<{ sentences: DocumentSentence[] }>("POST", "parse", { text, options: { model } }),
      send<{ instances: Instance[] }>("POST", "extract", { text, options }),
    ]);
    return { sentences, instances };
  });
  return (
    <Page title="Try a sentence" about="See how relatum reads it. Nothing is added to the network.">
      <form
        className="column stack"
        key={JSON.stringify([text, options])}
        onSubmit={submitted((fields) => go(anew(fields)))}
      >
        <textarea name="text" aria-label="Sentence" rows={2} maxLength={LONGEST} defaultValue={text} required />
        <div className="row">
          <Choice label="Method" name="method" choices={methods} defaultValue={method} />
          <Choice label="Between" name="arguments" choices={ARGUMENTS} defaultValue={kind} />
          <Choice label="Model" name="model" choices={["fast", "deep"]} defaultValue={model} />
          <button type="submit" className="primary">
            Read it
          </button>
        </div>
      </form>
      <Loaded answer={answer} waiting="Reading…">
        {({ sentences, instances }) => (
          <>
            <h3>Its grammar</h3>
            {sentences.map((sentence) => (
              <Tree key={sentence.start[0]} sentence={sentence} />
            ))}
            <section className="column">
              <h3>What it says</h3>
              {instances.length === 0 && (
                <Empty title="No statement found">Try “Any phrases”, or another method.</Empty>
              )}
              {instances.map((instance) => (
                <SentenceCard key={instance.id} instance={instance} spelt trial />
              ))}
            </section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
