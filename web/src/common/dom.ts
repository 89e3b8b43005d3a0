// Every page is built from these, which set text as text: a name from a scenario is never markup.

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => void)>;

export function fill<T extends Element>(element: T, ...children: Child[]): T {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

const waiting = new WeakMap<Element, number>();

/** Fills what is redrawn under the user's hand: it waits for a click to end, and keeps the focus. */
export function refill(element: Element, ...children: Child[]): void {
  clearTimeout(waiting.get(element));
  if (element.matches(":active")) {
    waiting.set(element, setTimeout(refill, 100, element, ...children));
    return;
  }
  const name = (control: Element): string | null => control.ariaLabel ?? control.textContent;
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const controls = fill(element, ...children).querySelectorAll<HTMLElement>("button, [tabindex]");
  if (focused)
    [...controls].find((control) => name(control) === name(focused))?.focus({ preventScroll: true });
}

/** Calls `redraw` whenever the element has a new width. */
export function onResize(element: HTMLElement, redraw: () => void): void {
  let width = 0;
  const check = (): void => {
    if (width === element.clientWidth) return;
    width = element.clientWidth;
    redraw();
  };
  // Drawing changes the element's height, which an observer may not do.
  new ResizeObserver(() => requestAnimationFrame(check)).observe(element);
}

function dress<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : `${value}`);
  }
  return fill(element, ...children);
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return dress(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function styled<T extends HTMLElement>(element: T, style: Partial<CSSStyleDeclaration>): T {
  Object.assign(element.style, style);
  return element;
}

export const swatch = (colour: string): HTMLElement =>
  styled(html("i", { class: "swatch" }), { background: colour });

/** Each entry is a name and its colour. */
export const colourKey = (label: string, entries: [string, string][]): HTMLElement =>
  html(
    "div",
    { class: "key", role: "note", "aria-label": label },
    ...entries.map(([name, colour]) => html("span", {}, swatch(colour), name)),
  );

export const field = (label: string, control: HTMLElement): HTMLElement =>
  html("label", { class: "field" }, html("span", {}, label), Object.assign(control, { ariaLabel: label }));

/** Each option is its own value, or a value and a label. */
export function select(
  options: (string | [string, string])[],
  attributes: Attributes = {},
): HTMLSelectElement {
  const pairs = options.map((option) => (typeof option === "string" ? [option, option] : option));
  return html("select", attributes, ...pairs.map(([value, label]) => html("option", { value }, label)));
}

export function table(head: Child[] | null, rows: Child[][]): HTMLTableElement {
  const line = (tag: "th" | "td", cells: Child[]): HTMLElement =>
    html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
  return html(
    "table",
    {},
    head && html("thead", {}, line("th", head)),
    html("tbody", {}, ...rows.map((row) => line("td", row))),
  );
}

export function painter(canvas: HTMLCanvasElement, alpha = true): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { alpha });
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

export function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
