import { html, refill, styled } from "../common/dom";
import { colourOfNews } from "../nature/news";
import { inYear } from "../nature/parts";
import type { Records } from "../nature/records";
import type { NewsItem } from "../nature/types";
import type { ValleyMap } from "./map";
import type { Session } from "./session";

/** In pixels. Of items that would be nearer than this on the timeline, the weightiest has the mark. */
const APART = 13;
const WEIGHTS = ["merged", "great_fire", "died_out", "founded", "arose", "meat_eater", "first_meat_eater"];
const byWeight = (items: NewsItem[]): NewsItem[] =>
  items.toSorted((a, b) => WEIGHTS.indexOf(b.what) - WEIGHTS.indexOf(a.what));

/** Takes the user to the news: from its marks on the timeline, and by running until there is some. */
export class Newsroom {
  readonly marks = html("div", { class: "marks", role: "group", "aria-label": "News marks" });
  readonly waiter = html("button", { class: "main", onclick: () => this.wait() });
  /** The tick from which it has been running until something happens. */
  private waitingSince?: number;

  constructor(
    private readonly session: Session,
    private readonly map: ValleyMap,
  ) {
    session.on("frame", ({ last, awaiting }) => {
      this.marks.style.setProperty("--last", `${Math.max(last, 1)}`);
      const text = awaiting ? "Running… click to stop" : "Run until something happens";
      if (this.waiter.textContent !== text) this.waiter.textContent = text;
    });
  }

  /** Goes to an item's tick and place. */
  readonly go = async (item: NewsItem): Promise<void> => {
    this.waitingSince = undefined;
    if (await this.session.order("seek", { tick: item.tick })) this.announce(item);
  };

  /** There are no records in a valley that names no species. */
  take(records?: Records): void {
    const marks = records ? this.marksOf(records) : [];
    // Marks that are as they were stay, with their tooltips.
    if (marks.map(({ outerHTML }) => outerHTML).join("") !== this.marks.innerHTML)
      refill(this.marks, ...marks);
    const { awaiting, speed, tick } = this.session.status;
    if (this.waitingSince === undefined || awaiting || records?.nature.tick !== tick) return;
    if (speed === 0 && tick === this.waitingSince) return;
    const [fresh] = byWeight(records.nature.news.filter((item) => item.tick === tick));
    if (speed === 0 && fresh) this.announce(fresh);
    this.waitingSince = undefined;
  }

  private marksOf(records: Records): HTMLElement[] {
    const near = (APART * this.session.status.last) / Math.max(this.marks.clientWidth, APART);
    const marked: NewsItem[] = [];
    for (const item of byWeight(records.nature.news)) {
      if (marked.every(({ tick }) => Math.abs(tick - item.tick) > near)) marked.push(item);
    }
    return marked
      .sort((a, b) => a.tick - b.tick)
      .map((item) => {
        const title = `${item.text}, in ${inYear(item.tick, records.year)}`;
        return styled(
          html("button", { class: item.what, title, "aria-label": title, onclick: () => this.go(item) }),
          {
            left: `calc(100% * ${item.tick} / var(--last))`,
            color: colourOfNews(item, records),
          },
        );
      });
  }

  private async wait(): Promise<void> {
    const { session } = this;
    const { awaiting, tick } = session.status;
    this.waitingSince = awaiting ? undefined : tick;
    await (awaiting ? session.order("speed", { speed: 0 }) : session.order("await"));
  }

  private announce(item: NewsItem): void {
    this.map.visit({ x: item.x + 0.5, y: item.y + 0.5 });
    this.session.emit("message", `${item.text}.`, false);
  }
}
