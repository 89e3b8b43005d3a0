import { address, ask } from "../common/api";
import { ARROWS } from "../common/arrows";
import { colourKey, fill, html, svg, table } from "../common/dom";
import { clamp, counted, fixed, radians } from "../common/format";
import { fault, slider, worked } from "./parts";

interface Ray {
  angle: number;
  distance: number;
  met: string;
  colour: string;
  samples: { x: number; y: number; cell: [number, number]; own: boolean; answer: string }[];
}

interface Lesson {
  width: number;
  height: number;
  rays: Ray[];
}

/** Rows of the table of samples. */
const SHOWN = 7;

export function rayLesson(): HTMLElement {
  const looker = { x: 8, y: 4 };
  let lesson: Lesson = { width: 1, height: 1, rays: [] };
  let taken = 1;
  const picture = html("img", { class: "picture", alt: "A small valley of twelve cells by eight" });
  const marks = svg("svg", {
    onclick: (event) => clicked(event as MouseEvent),
    onkeydown: (event) => pressed(event as KeyboardEvent),
    tabindex: 0,
    role: "application",
    "aria-label": "Where it stands. Click a cell, or use the arrow keys.",
  });
  const verdict = html("p", { class: "verdict", role: "status" });
  const [log, key] = [html("div"), html("div")];

  const draw = (): void => {
    const ray = lesson.rays[which.input.valueAsNumber];
    if (!ray) return;
    const length = 4 * ray.distance;
    taken = Math.min(taken, length);
    const samples = ray.samples.slice(0, taken);
    const [x1, y1] = [looker.x + 0.5, looker.y + 0.5];
    const line = ({ angle, colour }: Ray, distance: number, style: string): SVGElement => {
      const way = radians(face.input.valueAsNumber + angle);
      return svg("line", {
        class: style,
        x1,
        y1,
        x2: x1 + Math.cos(way) * distance,
        y2: y1 + Math.sin(way) * distance,
        stroke: colour,
      });
    };
    const [x, y] = samples.at(-1)?.cell ?? [];
    marks.setAttribute("viewBox", `0 0 ${lesson.width} ${lesson.height}`);
    fill(
      marks,
      svg("rect", { x, y, width: 1, height: 1 }),
      ...lesson.rays.map((other) =>
        other === ray ? line(ray, taken / 4, "chosen") : line(other, other.distance, "other"),
      ),
      ...samples.map((sample) => svg("circle", { cx: sample.x, cy: sample.y, r: 0.06 })),
    );
    const rows = samples.map((sample, index) => [
      `${index + 1}`,
      `${fixed(sample.x, 2)}, ${fixed(sample.y, 2)}`,
      sample.cell.join(", "),
      sample.own && !blind.input.checked ? "its own cell" : sample.answer,
    ]);
    fill(log, table(["sample", "at", "cell", "answer"], rows.slice(-SHOWN)));
    // Not `disabled`, which would take the keyboard's focus away.
    next.ariaDisabled = `${taken === length}`;
    if (taken === length)
      fill(
        verdict,
        "The ray reports ",
        html("b", {}, `${ray.met} at ${ray.distance}`),
        ". That is all the creature learns.",
      );
    else fill(verdict, `Nothing has stopped it after ${counted(taken / 4, "cell")}.`);
  };
  const update = worked(verdict, async () => {
    const keys = { ...looker, face: face.input.value };
    lesson = await ask<Lesson>("lessons/ray", { ...keys, blind: Number(blind.input.checked) });
    fill(
      key,
      colourKey("What a ray meets", [...new Map(lesson.rays.map(({ met, colour }) => [met, colour]))]),
    );
    picture.src = address("lessons/ray.jpg", keys);
    draw();
  });
  const take = (samples: number) => (): void => {
    taken = samples > 0 ? taken + samples : 1;
    draw();
  };
  const stand = (x: number, y: number): void => {
    looker.x = clamp(Math.floor(x), 1, lesson.width - 2);
    looker.y = clamp(Math.floor(y), 1, lesson.height - 2);
    taken = 1;
    update();
  };
  const clicked = ({ offsetX, offsetY }: MouseEvent): void =>
    stand((offsetX / marks.clientWidth) * lesson.width, (offsetY / marks.clientHeight) * lesson.height);
  const pressed = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    stand(looker.x + step[0], looker.y + step[1]);
  };
  const face = slider("Heading, in degrees from east", [0, 355, 5], 270, update);
  const which = slider("Ray, from left to right", [0, 8, 1], 4, take(0));
  const blind = fault("blind", "The creature's own cell stops its rays. Try it standing on a plant.", update);
  const next = html("button", { class: "main", onclick: take(1) }, "Next sample");
  const buttons = html(
    "div",
    { class: "buttons" },
    next,
    html("button", { onclick: take(256) }, "To the end"),
    html("button", { onclick: take(0) }, "Again"),
  );
  update();
  return html(
    "section",
    { "aria-label": "One ray" },
    html("h2", {}, "2. A ray asks one cell at a time"),
    html(
      "p",
      {},
      "A creature has no picture of the world. Each of its nine rays steps out a quarter of a cell at a time and stops at the first thing it meets, skipping the cell that the creature stands on. Click a cell to stand there, or move with the arrow keys.",
    ),
    html(
      "div",
      { class: "pair" },
      html("div", { class: "stack" }, html("div", { class: "board" }, picture, marks), key),
      html("div", { class: "card stack" }, face.element, which.element, blind.element, buttons, verdict, log),
    ),
  );
}
