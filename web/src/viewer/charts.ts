import { History } from "../chart/history";
import { ask, latest } from "../common/api";
import { fill, html } from "../common/dom";
import type { Chronicle } from "../common/types";
import type { Session } from "./session";

/** Keeps the charts up to date while they are on show, and hands each chronicle to `share`. */
export function charts(session: Session, share: (chronicle: Chronicle) => void): HTMLElement {
  const element = html("div", { class: "page" });
  let history: History | undefined;
  let cast = "";
  let chronicle: Chronicle | undefined;
  let fetched = { last: -1, edition: -1, time: 0 };
  let drawn = "";

  const draw = (): void => {
    const { tick, last } = session.status;
    const key = `${fetched.time} ${tick < last && tick >> 4}`;
    if (!chronicle || element.offsetParent === null || key === drawn) return;
    drawn = key;
    history?.show(chronicle, tick < last ? tick : undefined);
  };
  const refresh = latest(async () => {
    const { last, edition } = session.status;
    fetched = { last, edition, time: performance.now() };
    const answer = await session.attempt(() => ask<Chronicle>("chronicle"), true);
    if (!answer) {
      fetched.last = -1;
      return;
    }
    chronicle = answer;
    share(chronicle);
    drawn = "";
    draw();
  });

  session.on("about", (about) => {
    if (cast === JSON.stringify(about.cast)) return;
    cast = JSON.stringify(about.cast);
    history = new History(about.cast, { ground: "night", height: 100 });
    fill(element, ...history.elements);
  });
  session.on("frame", ({ last, edition, speed, tick, target }) => {
    const due = speed === 0 || performance.now() - fetched.time > (speed === "full" ? 3000 : 1500);
    if (document.hidden) return;
    if (edition !== fetched.edition || (last !== fetched.last && due)) refresh();
    else if (target === null && (speed === 0 || tick === last)) draw();
  });
  new ResizeObserver(draw).observe(element);
  return element;
}
