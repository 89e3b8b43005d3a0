import { fetchFile, latest, order } from "../common/api";
import { field, fill, html, save, select } from "../common/dom";
import { type Portrait, portrait } from "../common/figure";
import { amount, words } from "../common/format";
import type { Session } from "./session";

/** What src/hollow/lab/replay/specimen.cpp makes of a saved creature. */
interface Specimen {
  genome: string;
  portrait: Portrait;
  traits: { name: string; value: number; least: number; most: number; whole: boolean }[];
}

/** The server takes 16 KB in all. */
const MOST_BYTES = 15_500;

/** A living creature as a file, named for its valley. */
export async function fileOf(session: Session, creature: number): Promise<File | undefined> {
  const file = await session.attempt(() => fetchFile("download", { what: "creature", creature }));
  return (
    file &&
    new File(
      [file],
      file.name.replace(/^hollow/, () => session.about.name),
    )
  );
}

/** Opens a saved creature, and edits its body. */
export class SpecimenEditor {
  readonly element: HTMLElement;
  private readonly kind = select([], { onchange: () => this.reopen() });
  private readonly likeness = html("div");
  private readonly sliders = html("div", { class: "two" });
  private readonly trouble = html("p", { class: "loss name", role: "alert", hidden: true });
  private readonly bench: HTMLElement;
  private source = { name: "", text: "" };
  private changes: Record<string, number> = {};
  private specimen?: Specimen;
  private settled = Promise.resolve();

  constructor(session: Session) {
    const input = html("input", { type: "file", hidden: true });
    input.addEventListener("change", async () => {
      if (input.files?.[0]) await this.open(input.files[0]);
      // So that the same file can be chosen again, once it is mended.
      input.value = "";
    });
    const keep = (): void => save(new Blob([`${this.specimen?.genome}\n`]), this.source.name);
    this.bench = html(
      "div",
      { class: "page", hidden: true },
      html(
        "div",
        { class: "actions" },
        this.likeness,
        html("button", { onclick: keep }, "Save it as edited"),
      ),
      this.sliders,
    );
    this.element = html(
      "div",
      { class: "page specimen" },
      html(
        "div",
        { class: "two" },
        html("button", { onclick: () => input.click() }, "Open a saved creature"),
        field("Release it as a", this.kind),
      ),
      input,
      this.trouble,
      this.bench,
    );
    session.on("about", ({ cast }) => {
      const names = cast.kinds.map(({ name }) => name);
      if (`${names}` === `${[...this.kind.options].map(({ value }) => value)}`) return this.refit();
      fill(this.kind, ...names.map((value) => html("option", { value }, value)));
      this.reopen();
    });
  }

  async open(file: File, kind = this.kind.value): Promise<void> {
    const text = file.size > MOST_BYTES ? undefined : await file.text();
    this.kind.value = kind;
    this.source = { name: file.name, text: "" };
    if (text === undefined || new Blob([JSON.stringify(text)]).size > MOST_BYTES)
      return this.refuse("it is too large for a saved creature, which is one line of text under 15 KB");
    this.source.text = text || " ";
    this.reopen();
  }

  /** The keys of an event that releases it as it now stands. Throws if there is none. */
  async keys(): Promise<{ kind: string; genome: string }> {
    await this.settled;
    if (!this.specimen) throw new Error("First open a saved creature, or pick a living one and edit it.");
    return { kind: this.kind.value, genome: this.specimen.genome };
  }

  private reopen(): void {
    this.changes = {};
    fill(this.sliders);
    this.refit();
  }

  private refit(): void {
    if (this.source.text) this.settled = Promise.all([this.settled, this.consult()]).then(() => {});
  }

  private readonly consult = latest(async () => {
    try {
      const { changes, kind, source } = this;
      this.specimen = await order<Specimen>("specimen", { ...changes, kind: kind.value, text: source.text });
    } catch (error) {
      return this.refuse((error as Error).message);
    }
    this.trouble.hidden = true;
    this.bench.hidden = false;
    fill(this.likeness, portrait(this.specimen.portrait, this.source.name));
    if (this.sliders.childElementCount === 0) fill(this.sliders, ...this.specimen.traits.map(this.slider));
  });

  private readonly slider = ({
    name,
    value,
    least,
    most,
    whole,
  }: Specimen["traits"][number]): HTMLElement => {
    const reading = html("b", {}, amount(value));
    const input = html("input", { type: "range", min: least, max: most, step: whole ? 1 : "any", value });
    input.addEventListener("input", () => {
      this.changes[name] = input.valueAsNumber;
      reading.textContent = amount(input.valueAsNumber);
      this.refit();
    });
    const made = field(words(name), input);
    made.firstElementChild?.append(" ", reading);
    return made;
  };

  private refuse(why: string): void {
    this.specimen = undefined;
    this.changes = {};
    fill(this.sliders);
    this.bench.hidden = true;
    fill(this.trouble, `${this.source.name} cannot be released: ${why}.`).hidden = false;
  }
}
