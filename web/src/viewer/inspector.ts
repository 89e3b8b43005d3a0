import { block } from "../common/blocks";
import { fill, html, table } from "../common/dom";
import { cellPage, cellTitle } from "./cell";
import { creaturePage, creatureTitle, fate } from "./creature";
import { iconButton } from "./icons";
import { keepsake } from "./keepsake";
import { addLegends } from "./legends";
import type { ValleyMap } from "./map";
import type { Session } from "./session";

const KEYS = [
  ["drag, or arrows", "pan"],
  ["wheel, pinch, or + and −", "zoom"],
  ["0", "the whole valley"],
  ["space", "play or pause"],
  [".", "one tick"],
  ["Esc", "let go"],
];

export function inspector(session: Session, map: ValleyMap): HTMLElement {
  const title = html("h2");
  const body = html("div", { class: "page" });
  const follow = html("button", { onclick: () => map.closeIn() }, "Follow");
  const keeping = keepsake(session);
  const chosen = html(
    "div",
    { class: "page", hidden: true },
    html(
      "div",
      { class: "title" },
      title,
      follow,
      iconButton("close", "Let go", () => session.select()),
    ),
    keeping,
    body,
  );
  const welcome = html(
    "div",
    { class: "page" },
    html("h2", {}, "Ask anything why"),
    html(
      "p",
      {},
      "Click a creature to see through its nine rays and read its ledger. Click a plant for its budget, or the ground for its stocks.",
    ),
    html("button", { class: "main", onclick: () => map.closeIn() }, "Follow a creature"),
    block("Getting about", table(null, KEYS)),
    html(
      "p",
      { class: "quiet" },
      "New to the model? The ",
      html("a", { href: "lessons.html", target: "_blank" }, "lessons"),
      " take it one plant and one ray at a time.",
    ),
  );

  let shown = { key: "", time: 0 };
  session.on("selection", () => {
    welcome.hidden = session.selection !== undefined;
    chosen.hidden = !welcome.hidden;
    shown = { key: "", time: 0 };
    fill(title);
    fill(body);
  });
  session.on("frame", ({ creature, cell, tick, edition, speed }) => {
    const key = `${tick} ${edition} ${creature?.alive === false && fate(creature)}`;
    // Numbers that change much faster cannot be read.
    if (!(creature || cell) || key === shown.key || (speed !== 0 && performance.now() - shown.time < 240))
      return;
    shown = { key, time: performance.now() };
    follow.hidden = !creature?.alive;
    if (cell) {
      fill(title, ...cellTitle(cell, session.about));
      fill(body, ...cellPage(cell, session.about));
    } else if (creature?.alive) {
      fill(title, ...creatureTitle(creature, session.about));
      fill(body, ...creaturePage(creature, session.about));
      addLegends(body, session.about);
    } else if (creature) {
      title.textContent ||= `#${creature.id}`;
      fill(body, html("p", {}, fate(creature)));
    }
  });
  return html("div", {}, welcome, chosen);
}
