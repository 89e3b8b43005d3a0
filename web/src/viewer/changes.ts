// Doing things to the valley. Each becomes an event of its scenario.

import { ask, type Keys } from "../common/api";
import { block } from "../common/blocks";
import { field, fill, html, select } from "../common/dom";
import { eventTable } from "../common/events";
import { count } from "../common/format";
import type { ValleyMap } from "./map";
import type { Area } from "./marks";
import type { Session } from "./session";
import { SpecimenEditor } from "./specimen";
import type { About } from "./types";

interface Changes {
  element: HTMLElement;
  /** Puts down the tool in hand. */
  drop(): void;
  /** Takes up a saved creature, to edit and release. */
  edit(file: File, kind: string): void;
}

const number = (value: number, min: number, max: number): HTMLInputElement =>
  html("input", { type: "number", value, min, max, required: true });

function form(onsubmit: () => void, ...children: HTMLElement[]): HTMLFormElement {
  const submit = (event: Event): void => {
    event.preventDefault();
    onsubmit();
  };
  return html("form", { class: "two", onsubmit: submit }, ...children);
}

/** The longest gap, in milliseconds, that systems take for a double click unless told otherwise. */
const DOUBLE_CLICK = 500;
let previous = { what: "", place: [0, 0], time: 0 };

async function happen(session: Session, keys: Keys): Promise<void> {
  // The second click may land on the next cell.
  const { x = 0, y = 0, ...what } = keys;
  const [before, now] = [
    previous,
    { what: JSON.stringify(what), place: [Number(x), Number(y)], time: performance.now() },
  ];
  const near = before.place.every((edge, axis) => Math.abs(edge - (now.place[axis] ?? 0)) <= 1);
  previous = now;
  if (now.what === before.what && near && now.time - before.time < DOUBLE_CLICK) return;

  const branches = session.status.tick < session.status.last;
  const status = await session.order("event", keys);
  if (status)
    session.emit(
      "message",
      `Done at tick ${count(status.tick)}.${branches ? " This is a new history; the later one stays in its folder." : ""}`,
      false,
    );
}

function tools(session: Session, map: ValleyMap): Changes {
  const editor = new SpecimenEditor(session);
  const who = select([]);
  const [size, amount, share, severity, lasts] = [
    number(8, 1, 16384),
    number(20, 1, 1e6),
    number(100, 1, 100),
    number(70, 1, 100),
    number(3600, 1, 1e9),
  ];
  const life = (): Keys => JSON.parse(who.value);
  const events: Record<string, { fields: Record<string, HTMLElement>; keys: () => Keys | Promise<Keys> }> = {
    Fire: { fields: {}, keys: () => ({ type: "fire" }) },
    Drought: {
      fields: { "Moisture lost, %": severity, "For ticks": lasts },
      keys: () => ({ type: "drought", severity: severity.valueAsNumber / 100, lasts: lasts.valueAsNumber }),
    },
    Add: {
      fields: { What: who, "How many": amount },
      keys: () => ({ type: "add", ...life(), count: amount.valueAsNumber }),
    },
    Remove: {
      fields: { What: who, "Share, %": share },
      keys: () => ({ type: "remove", ...life(), share: share.valueAsNumber / 100 }),
    },
    Release: {
      fields: { "How many": amount },
      keys: async () => ({ type: "add", ...(await editor.keys()), count: amount.valueAsNumber }),
    },
  };

  const details = html("div");
  const arm = (name?: string): void => {
    const event = events[name ?? ""];
    for (const button of buttons) button.ariaPressed = `${button.textContent === name}`;
    if (!event) {
      map.hold();
      fill(details, html("p", { class: "quiet" }, "Pick one, then click the map."));
      return;
    }
    const fields = Object.entries({ ...event.fields, "Patch, in cells across": size }).map(
      ([label, control]) => field(label, control),
    );
    const use = async (area?: Area): Promise<void> => {
      const keys = options.reportValidity() && (await session.attempt(async () => event.keys()));
      if (keys) await happen(session, { ...keys, ...area });
    };
    // Enter in a field only sets it, so this is not the form's submit button.
    const options = form(
      () => {},
      ...fields,
      html("button", { type: "button", onclick: () => use() }, "Whole valley"),
    );
    map.hold({
      get size(): number {
        return size.valueAsNumber || 1;
      },
      use,
    });
    fill(
      details,
      name === "Release" && editor.element,
      options,
      html("p", { class: "quiet" }, "Click the map to do it to a patch."),
    );
  };
  const buttons: HTMLButtonElement[] = Object.keys(events).map((name, place) =>
    html("button", { onclick: () => arm(buttons[place]?.ariaPressed === "true" ? undefined : name) }, name),
  );
  session.on("about", ({ cast }) => {
    const chosen = who.value;
    const options = [
      ...cast.kinds.map(({ name }) => ({ kind: name })),
      ...cast.species.map(({ name }) => ({ species: name })),
    ];
    fill(
      who,
      ...options.map((keys) =>
        html(
          "option",
          { value: JSON.stringify(keys), selected: JSON.stringify(keys) === chosen },
          ...Object.values(keys),
        ),
      ),
    );
  });
  arm();
  return {
    element: block("Make something happen", html("div", { class: "choices wide" }, ...buttons), details),
    drop: () => arm(),
    edit: (file, kind) => {
      arm("Release");
      editor.open(file, kind);
    },
  };
}

function parameter(session: Session): HTMLElement {
  const value = html("input", { required: true });
  const help = html("p", { class: "quiet" });
  const explain = (): void => {
    const setting = session.about.settings.find(({ section, name }) => `${section}.${name}` === key.value);
    value.value = setting?.value ?? "";
    help.textContent = setting
      ? `${setting.meaning}${setting.unit && ` (${setting.unit})`}. It takes ${setting.takes}.`
      : "";
  };
  const key = select([], { onchange: explain });
  session.on("about", ({ settings }) => {
    const chosen = key.value || "climate.light";
    const keys = settings.map(({ section, name }) => `${section}.${name}`);
    fill(key, ...keys.map((name) => html("option", { value: name, selected: name === chosen }, name)));
    explain();
  });
  // Rewinding, or an event of the scenario's own, can change a value too.
  let read = 0;
  session.on("frame", async ({ tick, speed, target }) => {
    if (tick === read || speed !== 0 || target !== null || key.offsetParent === null) return;
    read = tick;
    const settings = (await session.attempt(() => ask<About>("about")))?.settings ?? session.about.settings;
    if (JSON.stringify(settings) === JSON.stringify(session.about.settings)) return;
    session.about.settings = settings;
    explain();
  });
  const change = (): Promise<void> => happen(session, { type: "set", key: key.value, value: value.value });
  const which = field("Parameter", key);
  which.classList.add("both");
  return block("Change a rule", form(change, which, field("Value", value), html("button", {}, "Set")), help);
}

function founding(session: Session): HTMLElement {
  const { own, scenarios, seed: first } = session.about;
  const known = scenarios.some(({ name }) => name === own);
  const scenario = select([["", known ? `${own}, as opened` : own], ...scenarios.map(({ name }) => name)]);
  const seed = html("input", { value: first, inputmode: "numeric", pattern: "[0-9]+", required: true });
  const found = async (): Promise<void> => {
    session.select();
    session.emit("message", "Founding…", false);
    if (await session.order("found", { scenario: scenario.value, seed: seed.value }))
      session.emit("message", "Founded. Any history so far stays in its folder.", false);
  };
  return block(
    "Start another valley",
    form(
      found,
      field("Scenario", scenario),
      field("Seed", seed),
      html("button", { class: "both" }, "Start it"),
    ),
  );
}

export function changes(session: Session, map: ValleyMap): Changes {
  const { element, ...controls } = tools(session, map);
  const log = html("div");
  session.on("about", ({ events }) =>
    fill(log, events.length === 0 ? html("p", { class: "quiet" }, "None yet.") : eventTable(events)),
  );
  return {
    element: html(
      "div",
      { class: "page" },
      element,
      parameter(session),
      founding(session),
      block("Events", log),
    ),
    ...controls,
  };
}
