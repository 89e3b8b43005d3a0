const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const fine = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const exact = (notation: Intl.NumberFormatOptions["notation"]): Intl.NumberFormat =>
  new Intl.NumberFormat("en", { notation, maximumSignificantDigits: 15 });
const [plain, compact, scientific] = [exact("standard"), exact("compact"), exact("scientific")];

const minus = (text: string): string => text.replaceAll("-", "−");

export const count = (value: number): string => minus(whole.format(value));

/** Three figures, or more where a number is large. */
export const amount = (value: number): string =>
  Math.abs(value) >= 1000 ? count(value) : minus(fine.format(value || 0));

/** "1 year" or "2.5 years". */
export const counted = (value: number, noun: string): string =>
  `${amount(value)} ${noun}${amount(value) === "1" ? "" : "s"}`;

/** Every digit of a number, in the notation that suits the ticks of its axis. */
export function tickLabel(value: number, ticks = [value]): string {
  if (value === 0) return "0";
  const largest = Math.max(...ticks.map(Math.abs));
  const length = (format: Intl.NumberFormat): number =>
    Math.max(...ticks.map((tick) => format.format(tick).length));
  if (largest < 1e-3 || largest >= 1e15 || (largest <= 1 && length(plain) > length(scientific) + 2))
    return minus(scientific.format(value).replace("E", "e"));
  return minus((largest >= 1e4 && length(compact) < length(plain) ? compact : plain).format(value));
}

/** With the fewest figures, from three, that keep it near enough to tell from all of `others`. */
export function rounded(value: number, others: number[]): number {
  if (others.every(Number.isInteger)) return value;
  const gap = Math.min(...others.map((other) => Math.abs(other - value)).filter(Boolean));
  for (let figures = 3; figures < 15; ++figures) {
    const short = Number(value.toPrecision(figures));
    if (Math.abs(short - value) < gap / 20) return short;
  }
  return value;
}

export const fixed = (value: number, digits: number): string => minus(value.toFixed(digits));

export const signed = (value: number, digits = 3): string => (value > 0 ? "+" : "") + fixed(value, digits);

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const exactPercent = (share: number): string => `${plain.format(100 * share)}%`;

/** A key as words. */
export const words = (key: string): string => key.replaceAll("_", " ");

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
