// The bar under the map: play, speed, and the timeline.

import { latest } from "../common/api";
import { distinct } from "../common/colours";
import { Table } from "../common/csv";
import { fill, html, select, svg } from "../common/dom";
import { describe } from "../common/events";
import { count, counted } from "../common/format";
import type { Chronicle } from "../common/types";
import { icon, iconButton } from "./icons";
import type { Session } from "./session";
import { onKeys } from "./shortcuts";
import type { Status } from "./types";

const SPEEDS = ["1", "3", "10", "30", "100", "300", "full"];

export class Transport {
  readonly element: HTMLElement;
  private readonly play = iconButton("play", "Play", () => this.toggle());
  private readonly speed = select(
    SPEEDS.map((speed) => [speed, speed === "full" ? "full speed" : `${counted(Number(speed), "tick")}/s`]),
    { "aria-label": "Speed", onchange: () => this.session.order("speed", { speed: this.speed.value }) },
  );
  private readonly slider = html("input", {
    type: "range",
    min: 0,
    max: 0,
    step: 1,
    "aria-label": "Timeline",
  });
  private readonly curves = svg("svg", { preserveAspectRatio: "none", "aria-hidden": "true" });
  private readonly tick = html("b", { role: "timer", "aria-label": "Tick" });
  private readonly note = html("span", { class: "quiet" });
  private readonly past: HTMLElement;
  /** While either holds, the slider is ahead of the server, and a frame must not set it back. */
  private dragging = false;
  private seeking = false;
  private chronicle?: Chronicle;

  /** `marks` lie over the timeline. */
  constructor(
    private readonly session: Session,
    marks: HTMLElement,
  ) {
    this.play.classList.add("main");
    this.speed.value = "10";
    const seek = latest(async () => {
      this.seeking = true;
      await session.order("seek", { tick: this.slider.value });
      this.seeking = false;
    });
    this.slider.addEventListener("input", seek);
    this.slider.addEventListener("pointerdown", () => Object.assign(this, { dragging: true }));
    for (const end of ["pointerup", "pointercancel"])
      addEventListener(end, () => Object.assign(this, { dragging: false }));
    this.past = html(
      "div",
      { class: "past", hidden: true },
      html("button", { onclick: () => this.branch() }, "Branch here"),
      html("button", { onclick: () => session.order("seek", { tick: session.status.last }) }, "Latest"),
    );
    this.element = html(
      "footer",
      { class: "transport" },
      this.play,
      iconButton("step", "One tick", () => session.order("step")),
      this.speed,
      html("div", { class: "timeline" }, this.curves, this.slider, marks),
      html("div", { class: "clock" }, html("span", {}, "tick ", this.tick), this.note),
      this.past,
    );
    session.on("frame", (status) => this.show(status));
    session.on("about", () => this.chronicle && this.draw(this.chronicle));
    onKeys((key) => {
      if (key === " ") this.toggle();
      else if (key === ".") session.order("step");
      else return false;
      return true;
    });
  }

  /** Draws each kind's numbers, and the events, behind the slider. */
  draw(chronicle: Chronicle): void {
    this.chronicle = chronicle;
    const census = new Table(chronicle.census);
    const ticks = census.numbers("tick");
    const { kinds } = this.session.about.cast;
    const colours = distinct(
      kinds.map(({ colour }) => colour),
      "night",
    );
    const curves = kinds.map(({ name }, place) => {
      const living = census.numbers(`creatures.${name}`);
      const most = Math.max(1, ...living);
      const points = living.map(
        (value, row) => `${ticks[row]},${(1 - (value || 0) / (most || 1)).toFixed(3)}`,
      );
      return living.some(Boolean) && svg("polyline", { points: points.join(" "), stroke: colours[place] });
    });
    const marks = this.session.about.events.map((event) =>
      svg(
        "line",
        { class: "event", x1: event.tick, x2: event.tick, y1: 0, y2: 1 },
        svg("title", {}, describe(event)),
      ),
    );
    fill(this.curves, ...curves, ...marks);
  }

  private async toggle(): Promise<void> {
    this.session.order("speed", { speed: (await this.session.isPaused()) ? this.speed.value : 0 });
  }

  private async branch(): Promise<void> {
    if (await this.session.order("branch"))
      this.session.emit("message", "A new history starts here. The later one stays in its folder.", false);
  }

  private show({ tick, last, target, speed, rate, awaiting }: Status): void {
    const label = speed === 0 ? "Play" : "Pause";
    if (this.play.title !== label)
      Object.assign(fill(this.play, icon(speed === 0 ? "play" : "pause")), {
        title: label,
        ariaLabel: label,
      });
    if (!awaiting && SPEEDS.includes(`${speed}`) && document.activeElement !== this.speed)
      this.speed.value = `${speed}`;
    this.tick.textContent = count(tick);
    const pace = speed === 0 ? "paused" : `${count(rate)} a second`;
    this.note.textContent =
      target === null ? (speed === 0 || rate > 0 ? pace : "playing") : `replaying to ${count(target)}`;
    this.past.hidden = tick === last || target !== null;
    this.curves.setAttribute("viewBox", `0 -0.05 ${Math.max(last, 1)} 1.1`);
    if (!this.dragging && !this.seeking) Object.assign(this.slider, { max: last, value: target ?? tick });
  }
}
