import "../common/theme.css";
import "./layout.css";
import "./panel.css";
import { html } from "../common/dom";
import { changes } from "./changes";
import { charts } from "./charts";
import { inspector } from "./inspector";
import { Life } from "./life";
import { ValleyMap } from "./map";
import { Newsroom } from "./newsroom";
import { overlays } from "./overlays";
import { saving } from "./saving";
import { Session } from "./session";
import { onKeys } from "./shortcuts";
import { Transport } from "./transport";

async function start(): Promise<void> {
  const session = await Session.open();
  const map = new ValleyMap(session);
  const newsroom = new Newsroom(session, map);
  const transport = new Transport(session, newsroom.marks);
  const life = new Life(session, map, newsroom);
  const change = changes(session, map);
  const pages = Object.entries({
    Life: life.element,
    Inspect: inspector(session, map),
    Charts: charts(session, (chronicle) => {
      transport.draw(chronicle);
      life.takeChronicle(chronicle);
    }),
    Change: change.element,
    Save: saving(session, map),
  });

  // On a phone the panel shares the height with the map, and can be shut.
  const narrow = matchMedia("(max-width: 900px) and (min-height: 501px)");
  const open = (chosen?: string): void => {
    for (const [name, page] of pages) page.hidden = name !== chosen;
    for (const tab of tabs) tab.ariaSelected = `${tab.textContent === chosen}`;
    sheet.hidden = chosen === undefined;
    change.drop();
  };
  const tabs = pages.map(([name, page]) =>
    html(
      "button",
      { role: "tab", onclick: () => open(narrow.matches && !page.hidden ? undefined : name) },
      name,
    ),
  );
  const sheet = html("div", { class: "sheet", role: "tabpanel" }, ...pages.map(([, page]) => page));
  // A double click on one of the panel's buttons is one click.
  const single = (event: MouseEvent): void => {
    if (event.detail < 2 || !(event.target as Element).closest("button")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  sheet.addEventListener("click", single, { capture: true });
  const first = session.about.cast.names_species ? "Life" : "Inspect";
  open(narrow.matches ? undefined : first);
  narrow.addEventListener("change", () => sheet.hidden && !narrow.matches && open(first));
  session.on("selection", () => session.selection && open("Inspect"));
  session.on("species", (name) => {
    open("Life");
    life.chooseNamed(name);
  });
  session.on("specimen", (file, kind) => {
    open("Change");
    change.edit(file, kind);
  });
  onKeys((key) => {
    if (key !== "Escape") return false;
    change.drop();
    session.select();
    return true;
  });

  document.body.append(
    html("main", { class: "stage" }, map.canvas, ...overlays(session, map)),
    transport.element,
    html(
      "aside",
      { class: "panel" },
      html(
        "nav",
        {},
        html("div", { role: "tablist" }, ...tabs),
        html("a", { href: "lessons.html", target: "_blank" }, "Lessons"),
      ),
      sheet,
    ),
  );
  await session.run();
}

start();
