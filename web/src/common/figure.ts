// A creature's body, from the limbs and the coat that the renderer gives.

import { toned } from "./colours";
import { svg } from "./dom";

/** x, y and radius, in body lengths. */
type End = [number, number, number];

export interface Limb {
  from: End;
  to: End;
  tone: number;
}

export interface Portrait {
  limbs: Limb[];
  coat: string;
  /** In cells. */
  length: number;
}

/** The side of a square that holds any body, in body lengths. */
export const FRAME = 1.7;

function outline({ from, to }: Limb, swell: number): string {
  const along = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const cap = ([x, y, radius]: End, side: number): string => {
    const reach = radius + swell;
    const [right, down] = [-Math.sin(along) * reach * side, Math.cos(along) * reach * side];
    return `${x + right} ${y + down}A${reach} ${reach} 0 0 1 ${x - right} ${y - down}`;
  };
  return `M${cap(from, 1)}L${cap(to, -1)}Z`;
}

/** The paths to fill, in order: a dark edge `edge` wide, and then the limbs. */
export const shapesOf = (limbs: Limb[], coat: string, edge: number): { d: string; fill: string }[] => [
  { d: limbs.map((limb) => outline(limb, edge)).join(""), fill: toned(coat, 0.3) },
  ...limbs.map((limb) => ({ d: outline(limb, 0), fill: toned(coat, limb.tone) })),
];

/** Centred on the origin and facing right, in a square of `side` pixels that a large body fills. */
export function body({ limbs, coat, length }: Portrait, side: number): SVGElement {
  const scale = (side / FRAME) * Math.min(1.15, 0.5 + 0.8 * length);
  const paths = shapesOf(limbs, coat, 0.025).map((shape) => svg("path", shape));
  return svg("g", { class: "body", transform: `scale(${scale}) rotate(-20)` }, ...paths);
}

export const portrait = (likeness: Portrait, name: string): SVGElement =>
  svg(
    "svg",
    { class: "portrait", viewBox: "-50 -38 100 76", role: "img", "aria-label": `A portrait of ${name}` },
    body(likeness, 100),
  );
