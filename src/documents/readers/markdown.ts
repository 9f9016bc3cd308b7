import MarkdownIt from "markdown-it";
import { certainDate } from "../dates.js";
import { allText } from "../html/page.js";
import { type Source, wholeText } from "../source.js";
import type { Entry } from "./reader.js";

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\r?\n(?=[\w#"'-][^\n]*[:=])(.*?)\n(?:\1|\.\.\.)[ \t]*(?:\r?\n|$)/s;
const NOTE_MARK = /\[\^[\w-]{1,30}\]:?/g;

// Indented paragraphs are more often prose than code; fenced ones never are.
const markdown = new MarkdownIt({ html: true }).disable("code");
markdown.renderer.rules.fence = () => "<hr>";
// A tag that prose only mentions is never closed, and would hide all that follows it.
markdown.renderer.rules.html_inline = (tokens, at) =>
  tokens[at].content.replace(/^<(?=(?:script|style|title|textarea|xmp)\b)/i, "&lt;");

export async function* read(source: Source): AsyncGenerator<Entry> {
  const whole = await wholeText(source);
  const [header = "", , settings = ""] = FRONT_MATTER.exec(whole) ?? [];
  const stated = (name: string) =>
    new RegExp(`^${name} ?[:=](.*)`, "im")
      .exec(settings)?.[1]
      .trim()
      .replace(/^(["'])(.*)\1$/, "$2");
  const html = markdown.render(whole.slice(header.length).replace(NOTE_MARK, "").replaceAll("\0", ""));
  const heading = /<h1>.{0,1000}?<\/h1>/.exec(html)?.[0] ?? "";
  yield {
    fields: {
      text: allText(html, source),
      title: stated("title") ?? allText(heading, source),
      date: certainDate(stated("date")),
      url: stated("url"),
    },
  };
}
