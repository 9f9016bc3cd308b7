import { certainDate } from "../dates.js";
import { tidy } from "../line-breaks.js";

/** Where pages state each field, the surest place first. */
const PLACES = {
  title: ["og:title", "title"],
  date: "article:published_time datepublished json-ld date pubdate publishdate dc.date dc.date.issued dcterms.date citation_publication_date time".split(
    " ",
  ),
  url: ["canonical", "og:url"],
};

/** Gathers a page's title, date and address while it is parsed. */
export class Metadata {
  readonly #found = new Map<string, string>();
  #capturing?: "title" | "json-ld";
  #captured = "";
  #inArticle = false;

  open(tag: string, attributes: Record<string, string>): void {
    if (tag === "meta") this.#note(attributes.property ?? attributes.name ?? attributes.itemprop, attributes.content);
    else if (tag === "link") this.#note(attributes.rel, attributes.href);
    else if (tag === "article") this.#inArticle = true;
    // A time elsewhere is as likely that of a teaser, or today's.
    else if (tag === "time") this.#note(attributes.itemprop ?? (this.#inArticle ? "time" : ""), attributes.datetime);
    else if (tag === "title") this.#capturing = "title";
    else if (tag === "script" && attributes.type === "application/ld+json") this.#capturing = "json-ld";
  }

  text(text: string): void {
    if (this.#capturing) this.#captured += text;
  }

  close(): void {
    if (!this.#capturing) return;
    const text = this.#captured;
    this.#note(this.#capturing, this.#capturing === "title" ? text : /"datePublished"\s*:\s*"([^"]*)/.exec(text)?.[1]);
    this.#capturing = undefined;
    this.#captured = "";
  }

  fields(): { title?: string; date?: string; url?: string } {
    const stated = (field: keyof typeof PLACES) => PLACES[field].flatMap((place) => this.#found.get(place) ?? []);
    return {
      title: stated("title")[0],
      date: stated("date").map(certainDate).find(Boolean),
      url: stated("url").find((url) => /^https?:\/\//i.test(url)),
    };
  }

  #note(name: string | undefined, value: string | undefined): void {
    if (name && value?.trim() && !this.#found.has(name.toLowerCase())) this.#found.set(name.toLowerCase(), tidy(value));
  }
}
