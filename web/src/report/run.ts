import { History } from "../chart/history";
import { distinct } from "../common/colours";
import { type Child, html, swatch, table } from "../common/dom";
import { eventTable, seeds } from "../common/events";
import { amount, count, counted, percent, words } from "../common/format";
import type { Cast, Chronicle, Row, ScenarioEvent } from "../common/types";
import type { Details, Nature, Sample, Species } from "../nature/types";
import { natureSections } from "./nature";
import { card, heading, listing, ON_PAPER, section } from "./parts";

type Counts = Record<string, number>;
type Sort = "plants" | "creatures";

interface Book {
  opening: number;
  in: Counts;
  out: Counts;
  closing: number;
  residual: number;
}

/** The part of summary.json that the report shows. */
interface Summary extends Record<Sort, Counts> {
  release: string;
  model: number;
  tick: number;
  years: number;
  width: number;
  height: number;
  cover: number;
  digest: string;
  /** Null if it was begun under an earlier model. */
  repeats: boolean | null;
  births: Record<Sort, Counts>;
  deaths: Record<Sort, Record<string, Counts>>;
  extinctions: { of: Sort; name: string; tick: number; cause: string }[];
  books: Record<string, Book>;
  traits?: Record<string, Record<string, { mean: number | null }>>;
}

export interface RunReport {
  of: "run";
  name: string;
  seed: string;
  /** It began from the state of another run. */
  branch: boolean;
  summary: Summary;
  cast: Cast;
  chronicle: Chronicle;
  nature: Omit<Nature, "species"> & { species: (Species & { guide: Details })[] };
  scatter: Sample;
  events: ScenarioEvent[];
  scenario: string;
  picture: string;
}

function named(row: Row, rows: Row[]): HTMLElement {
  const colours = distinct(
    rows.map(({ colour }) => colour),
    "paper",
  );
  return html("span", { class: "name" }, swatch(colours[rows.indexOf(row)] ?? row.colour), row.name);
}

function living({ summary, cast }: RunReport): HTMLElement {
  const rows = (sort: Sort, members: Row[]): Child[][] =>
    members.map((row) => [
      named(row, members),
      count(summary[sort][row.name] ?? 0),
      count(summary.births[sort][row.name] ?? 0),
    ]);
  const alive = cast.kinds.filter(({ name }) => summary.creatures[name]);
  const traits = cast.traits.kinds
    .map((trait) => ({
      trait,
      means: alive.map(({ name }) => summary.traits?.[name]?.[trait]?.mean ?? null),
    }))
    .filter(({ means }) => means.some((mean) => mean !== null))
    .map(({ trait, means }) => [words(trait), ...means.map((mean) => (mean === null ? "–" : amount(mean)))]);
  return html(
    "div",
    { class: "stack" },
    card("Creatures", table(["", "alive", "ever born"], rows("creatures", cast.kinds))),
    card(
      `Plants, on ${percent(summary.cover)} of the soil`,
      table(["", "standing", "ever sprouted"], rows("plants", cast.species)),
    ),
    alive.length > 0 &&
      card("The mean body", table(["", ...alive.map((row) => named(row, cast.kinds))], traits)),
  );
}

function book([name, { opening, closing, residual, ...flows }]: [string, Book]): HTMLElement {
  const lines = (counts: Counts, sign: string, tone: string): Child[][] =>
    Object.entries(counts)
      .filter(([, total]) => total !== 0)
      .map(([line, total]) => [words(line), html("span", { class: tone }, sign + amount(total))]);
  return card(
    name.replace(/^./, (first) => first.toUpperCase()),
    table(null, [
      ["opening", amount(opening)],
      ...lines(flows.in, "+", "gain"),
      ...lines(flows.out, "−", "loss"),
      ["closing", amount(closing)],
      [html("b", {}, "residual"), html("b", {}, `${residual}`)],
    ]),
  );
}

function extinctions({ summary, cast }: RunReport): HTMLElement {
  if (summary.extinctions.length === 0)
    return html("p", {}, "Nothing that lived here is extinct at the end.");
  const rows = summary.extinctions.map(({ of, name, tick, cause }) => {
    const deaths = Object.entries(summary.deaths[of][name] ?? {}).filter(([, dead]) => dead > 0);
    return [
      html("span", { class: "name" }, name),
      amount(tick / cast.year),
      cause,
      deaths.map(([why, dead]) => `${why} ${count(dead)}`).join(", "),
    ];
  });
  return card("", table(["", "year", "the last died of", "all deaths"], rows));
}

function repeating({ repeats, model, release, digest }: Summary): HTMLElement[] {
  if (repeats === false)
    return [
      html(
        "p",
        {},
        "Its scenario does not repeat this history: a program steered its creatures, or its land is now read otherwise. Only its snapshots hold it.",
      ),
    ];
  const claim = repeats
    ? `On any machine, model ${model} (release ${release}) ends with the digest `
    : "This history was begun under an earlier model. It repeats only if no program steered it and it met none of the rules that the changelog lists as mended. It ended with the digest ";
  return [
    html("p", {}, "In the run's folder:"),
    html("pre", {}, "hollow run scenario.toml"),
    html("p", {}, claim, html("code", {}, digest), "."),
  ];
}

export function runReport(report: RunReport, page: HTMLElement): void {
  const { summary, cast } = report;
  const history = new History(cast, ON_PAPER);
  const happened = report.events.filter(({ tick }) => tick <= summary.tick);
  page.append(
    heading(
      report.branch ? "a branch of a run" : "a run",
      report.name,
      `${counted(summary.years, "year")}, or ${counted(summary.tick, "tick")}, of a ${summary.width}×${summary.height} valley with ${seeds(report.seed, report.events, summary.tick)}.`,
    ),
    html(
      "div",
      { class: "pair" },
      html("img", { class: "picture", src: report.picture, alt: "The valley at the end of the run" }),
      living(report),
    ),
    ...(report.nature.species.length > 0 ? natureSections(report) : []),
    section("Its history", html("div", { class: "cards" }, ...history.elements)),
    section("Extinctions", extinctions(report)),
    ...(happened.length > 0 ? [section("Events", card("", eventTable(happened)))] : []),
    section(
      "The books",
      html(
        "p",
        {},
        "The closing stock is counted cell by cell and creature by creature. The residual is whatever the flows fail to explain.",
      ),
      html("div", { class: "cards" }, ...Object.entries(summary.books).map(book)),
    ),
    section("To repeat it", ...repeating(summary), listing("scenario.toml", report.scenario)),
  );
  history.show(report.chronicle);
}
