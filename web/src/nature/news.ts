import { html, swatch } from "../common/dom";
import { inYear } from "./parts";
import type { Records } from "./records";
import type { NewsItem } from "./types";

const EMBER = "#f2661d";

export const colourOfNews = ({ species }: NewsItem, records: Records): string =>
  species === null ? EMBER : (records.named(species)?.colour ?? "#8c948e");

/** With `go`, each item is a button. Those after the records' tick are dimmed. */
export function newsFeed(items: NewsItem[], records: Records, go?: (item: NewsItem) => void): HTMLElement {
  const entries = items.map((item) => {
    const parts = [
      html("span", { class: "quiet" }, inYear(item.tick, records.year)),
      swatch(colourOfNews(item, records)),
      html("span", {}, item.text),
    ];
    return html(
      "li",
      { class: item.tick > records.nature.tick && "later" },
      go ? html("button", { onclick: () => go(item) }, ...parts) : html("div", {}, ...parts),
    );
  });
  return html("ol", { class: "news", "aria-label": "News" }, ...entries);
}
