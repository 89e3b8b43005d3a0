// The panel's page on evolution: the news, the tree of life, the food web, a scatter and the field guide.

import type { Setting } from "../chart/chart";
import { Sketch } from "../chart/sketch";
import { address, ask, latest } from "../common/api";
import { block } from "../common/blocks";
import { Table } from "../common/csv";
import { fill, html, refill } from "../common/dom";
import type { Chronicle } from "../common/types";
import { foodWeb } from "../nature/food-web";
import { Guide } from "../nature/guide";
import { newsFeed } from "../nature/news";
import { Records } from "../nature/records";
import { Scatter } from "../nature/scatter";
import { tree } from "../nature/tree";
import type { Details, Nature, Sample, Species } from "../nature/types";
import type { ValleyMap } from "./map";
import type { Newsroom } from "./newsroom";
import type { Session } from "./session";
import type { About, Status } from "./types";

const AT_NIGHT: Setting = { ground: "night", height: 100 };
const MOST_BRANCHES = 20;
/** Items of news that are shown at first, and that each click on "Older" adds. */
const [HEADLINES, OLDER] = [3, 30];

export class Life {
  readonly element: HTMLElement;
  private readonly tree = new Sketch("Tree of life", "click a branch", AT_NIGHT);
  private readonly web = new Sketch("Food web", "", AT_NIGHT);
  private readonly scatter = new Scatter(AT_NIGHT);
  private readonly feed = html("div");
  private readonly older = html(
    "button",
    { class: "link", "aria-label": "Older news", onclick: () => this.showOlder() },
    "Older",
  );
  private readonly unnamed = html(
    "p",
    { class: "quiet" },
    "This valley names no species, so it has no tree, food web or news. Start origins, under Change, to see those.",
  );
  private readonly named: HTMLElement;
  private readonly overview: HTMLElement;
  private readonly leaf = html("div");
  private readonly page: HTMLElement;
  private readonly pick = html("button", { onclick: () => this.pickOut() }, "Show only these");
  private guide?: Guide;
  private chosen?: Species;
  private headlines = HEADLINES;
  private table = { text: "", parsed: new Table("") };
  private speciesText = "";
  private records?: Records;
  private fetched = { state: "", news: "", time: 0 };

  constructor(
    private readonly session: Session,
    private readonly map: ValleyMap,
    private readonly newsroom: Newsroom,
  ) {
    this.named = html(
      "div",
      { class: "page" },
      block("News", this.feed, html("div", { class: "actions" }, newsroom.waiter, this.older)),
      html("div", { class: "block" }, this.tree.element),
      html("div", { class: "block" }, this.web.element),
    );
    this.overview = html(
      "div",
      { class: "page" },
      this.unnamed,
      this.named,
      html("div", { class: "block" }, this.scatter.element),
    );
    const back = html("button", { onclick: () => this.choose() }, "← All species");
    this.page = html(
      "div",
      { class: "page", hidden: true },
      html("div", { class: "actions" }, back, this.pick),
      this.leaf,
    );
    this.element = html("div", {}, this.overview, this.page);
    session.on("about", (about) => this.adopt(about));
    session.on("frame", (status) => this.take(status));
    session.on("look", () => this.showPicked());
    new ResizeObserver(() => this.take(session.status)).observe(this.element);
  }

  takeChronicle({ species }: Chronicle): void {
    this.speciesText = species;
    // While it plays, the next turn comes soon enough.
    if (this.session.status.speed === 0 && this.visible) this.refresh();
  }

  /** Opens a species' page in the field guide, or goes back. */
  readonly choose = (species?: Species): void => {
    this.chosen = species;
    this.overview.hidden = species !== undefined;
    this.page.hidden = species === undefined;
    this.element.parentElement?.scrollTo(0, 0);
    this.showPicked();
    this.refresh();
  };

  chooseNamed(name: string): void {
    this.choose(this.records?.named(name));
  }

  private get visible(): boolean {
    return this.element.offsetParent !== null;
  }

  private adopt({ cast }: About): void {
    this.named.hidden = !cast.names_species;
    this.unnamed.hidden = cast.names_species;
    this.guide = new Guide(cast.traits.inherited, AT_NIGHT, this.choose);
    fill(this.leaf, this.guide.element);
  }

  private take({ tick, edition, news, speed, target }: Status): void {
    if (document.hidden || target !== null) return;
    const { fetched } = this;
    const now = {
      state: `${edition} ${tick} ${this.visible}`,
      news: `${edition} ${news}`,
      time: performance.now(),
    };
    const due = speed === 0 || now.time - fetched.time > (speed === "full" ? 3000 : 1000);
    // Out of sight, only the timeline's marks need it.
    const stale = this.visible ? now.state !== fetched.state : now.news !== fetched.news;
    if (!stale || !due) return;
    this.fetched = now;
    this.refresh();
  }

  private readonly refresh = latest(async () => {
    const done = await this.session.attempt(async () => {
      if (this.session.about.cast.names_species) await this.fetchNature();
      else this.newsroom.take();
      if (this.visible && !this.chosen) this.scatter.show(await ask<Sample>("scatter"));
      return true;
    }, true);
    if (!done) this.fetched = { state: "", news: "", time: performance.now() };
  });

  private async fetchNature(): Promise<void> {
    const nature = await ask<Nature>("nature");
    if (this.visible && this.table.text !== this.speciesText)
      this.table = { text: this.speciesText, parsed: new Table(this.speciesText) };
    const records = new Records(nature, this.table.parsed, this.session.about.cast.year);
    this.records = records;
    this.newsroom.take(records);
    if (!this.visible) return;
    const species = records.named(this.chosen?.name ?? null);
    if (species) return this.showGuide(species, records);
    // A rewind or a new valley has undone it.
    if (this.chosen) this.choose();
    this.tree.show(tree(records, "night", MOST_BRANCHES, this.choose));
    this.web.show(foodWeb(records, "night", this.choose));
    this.showNews();
  }

  private async showGuide(species: Species, records: Records): Promise<void> {
    const details = await ask<Details>("guide", { species: species.number });
    const { width, height, edition } = this.session.about;
    const zoom = 280 / Math.max(width, height);
    const whole = {
      left: 0,
      top: 0,
      right: width,
      bottom: height,
      zoom: Math.min(Math.max(zoom, 1 / 64), 160),
    };
    const picture = address("backdrop", { ...whole, layer: "valley", edition });
    this.guide?.show(species, details, records, { width, height, picture });
    this.pick.hidden = species.end_tick !== null;
  }

  private showOlder(): void {
    this.headlines += OLDER;
    this.showNews();
  }

  private showNews(): void {
    if (!this.records) return;
    const { news } = this.records.nature;
    refill(this.feed, newsFeed(news.slice(-this.headlines).reverse(), this.records, this.newsroom.go));
    this.older.hidden = news.length <= this.headlines;
  }

  private pickOut(): void {
    const only = this.pick.ariaPressed === "true" ? undefined : this.chosen;
    this.map.show({ only });
    if (only) this.map.showWhole();
  }

  private showPicked(): void {
    this.pick.ariaPressed = `${this.chosen !== undefined && this.map.look.only?.name === this.chosen.name}`;
  }
}
