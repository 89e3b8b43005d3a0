const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const fine = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

const minus = (text: string): string => text.replace("-", "−");

export const count = (value: number): string => minus(whole.format(value));

/** Three figures, or more where a number is large. */
export const amount = (value: number): string =>
  Math.abs(value) >= 1000 ? count(value) : minus(fine.format(value || 0));

/** "1 year" or "2.5 years". */
export const counted = (value: number, noun: string): string =>
  `${amount(value)} ${noun}${amount(value) === "1" ? "" : "s"}`;

export const compact = (value: number): string => minus(short.format(value || 0));

export const fixed = (value: number, digits: number): string => minus(value.toFixed(digits));

export const signed = (value: number, digits = 3): string => (value > 0 ? "+" : "") + fixed(value, digits);

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** A key as words. */
export const words = (key: string): string => key.replaceAll("_", " ");

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
