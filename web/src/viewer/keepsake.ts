import { fill, html, save } from "../common/dom";
import { portrait } from "../common/figure";
import type { Session } from "./session";
import { fileOf } from "./specimen";
import type { Living } from "./types";

/** The selected creature's portrait, and what can be done with it. It stays put while the rest is redrawn. */
export function keepsake(session: Session): HTMLElement {
  let shown: Living | undefined;
  const withFile = (use: (file: File, kind: string) => void) => async (): Promise<void> => {
    const { id = 0, kind = 0 } = shown ?? {};
    const file = await fileOf(session, id);
    if (file) use(file, session.about.cast.kinds[kind]?.name ?? "");
  };
  const likeness = html("div");
  const guide = html(
    "button",
    { onclick: () => session.emit("species", shown?.species ?? "") },
    "Its species",
  );
  const element = html(
    "div",
    { class: "keepsake", hidden: true },
    likeness,
    html(
      "div",
      {},
      guide,
      html("button", { onclick: withFile((file) => save(file, file.name)) }, "Save this creature"),
      html(
        "button",
        { onclick: withFile((file, kind) => session.emit("specimen", file, kind)) },
        "Edit and release",
      ),
    ),
  );
  session.on("selection", () => Object.assign(element, { hidden: true }));
  session.on("frame", ({ creature }) => {
    const before = JSON.stringify(shown?.portrait);
    shown = creature?.alive ? creature : undefined;
    element.hidden = !shown;
    guide.hidden = !shown?.species;
    if (shown && JSON.stringify(shown.portrait) !== before)
      fill(likeness, portrait(shown.portrait, "this creature"));
  });
  return element;
}
