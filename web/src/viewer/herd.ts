import { ask } from "../common/api";
import { html, painter } from "../common/dom";
import { FRAME, type Limb, shapesOf } from "../common/figure";
import { radians } from "../common/format";
import type { Camera } from "./camera";
import type { About, Spot } from "./types";

export interface Sighting extends Spot {
  id: number;
  length: number;
  heading: number;
  /** As 0xrrggbb. */
  coat: number;
  figure: number;
}

/** As in viewer/page_data.hpp. */
const BYTES = 24;
/** With fewer pixels to a cell, a creature is a dot. */
const FIGURE_ZOOM = 7;
/** Coats that agree in these bits share a drawing, of which only so many are kept. */
const [SHADES, MOST_DRAWINGS] = [0xf0f0f0, 2000];

const colourOf = (coat: number): string => `#${coat.toString(16).padStart(6, "0")}`;

function drawing(limbs: Limb[], coat: number, length: number, shadow: string): HTMLCanvasElement {
  const canvas = html("canvas", { width: Math.ceil(FRAME * length), height: Math.ceil(FRAME * length) });
  const pen = painter(canvas);
  pen.setTransform(length, 0, 0, length, canvas.width / 2, canvas.height / 2);
  pen.shadowColor = shadow;
  pen.shadowBlur = length / 12;
  for (const { d, fill } of shapesOf(limbs, colourOf(coat), Math.max(0.03, 0.7 / length))) {
    pen.fillStyle = fill;
    pen.fill(new Path2D(d));
    pen.shadowBlur = 0;
  }
  return canvas;
}

/** By number, each figure that has been asked for. It is empty until it arrives. */
const figures = new Map<number, Limb[]>();

/** The creatures in view. Between two frames they glide from where they were. */
export class Herd {
  private now: Sighting[] = [];
  private before = new Map<number, Sighting>();
  private glide = { from: 0, lasts: 0 };
  private readonly drawings = new Map<number, HTMLCanvasElement>();

  /** `repaint` is called when a figure that was missing has come. */
  constructor(
    private readonly about: About,
    private readonly repaint = (): void => {},
  ) {}

  get gliding(): boolean {
    return performance.now() < this.glide.from + this.glide.lasts;
  }

  /** Takes a frame's creatures, to be reached in `milliseconds`; unless given, as already planned. */
  take(bytes: DataView, milliseconds?: number): void {
    if (milliseconds !== undefined) {
      this.before = new Map(milliseconds > 0 ? this.shown().map((creature) => [creature.id, creature]) : []);
      this.glide = { from: performance.now(), lasts: milliseconds };
    }
    this.now = [];
    for (let at = 0; at < bytes.byteLength; at += BYTES) {
      this.now.push({
        id: bytes.getFloat64(at, true),
        x: bytes.getFloat32(at + 8, true),
        y: bytes.getFloat32(at + 12, true),
        length: bytes.getUint16(at + 16, true) / 1024,
        heading: bytes.getUint16(at + 18, true),
        coat: bytes.getUint32(at + 20) >>> 8,
        figure: bytes.getUint8(at + 23),
      });
    }
  }

  shown(): Sighting[] {
    if (!this.gliding) return this.now;
    const left = 1 - (performance.now() - this.glide.from) / this.glide.lasts;
    return this.now.map((to) => {
      const from = this.before.get(to.id) ?? to;
      const turn = ((from.heading - to.heading + 900) % 360) - 180;
      return {
        ...to,
        x: to.x + (from.x - to.x) * left,
        y: to.y + (from.y - to.y) * left,
        heading: to.heading + turn * left,
      };
    });
  }

  nearest(spot: Spot, reach: number): Sighting | undefined {
    let [found, least]: [Sighting | undefined, number] = [undefined, reach];
    for (const creature of this.shown()) {
      const distance = Math.hypot(creature.x - spot.x, creature.y - spot.y);
      if (distance < least) [found, least] = [creature, distance];
    }
    return found;
  }

  /** Dots that are `bold` are a cell wide at least, since their colours are the point. */
  paint(pen: CanvasRenderingContext2D, camera: Camera, creatures: Sighting[], bold: boolean): void {
    if (camera.zoom < FIGURE_ZOOM) this.paintDots(pen, camera, creatures, bold ? 0.9 * camera.zoom : 1.2);
    else this.paintFigures(pen, camera, creatures);
  }

  private paintDots(
    pen: CanvasRenderingContext2D,
    camera: Camera,
    creatures: Sighting[],
    least: number,
  ): void {
    const origin = camera.toScreen({ x: 0, y: 0 });
    for (const creature of creatures) {
      const side = Math.max(least, creature.length ** 2 * camera.zoom * 0.85);
      pen.fillStyle = colourOf(creature.coat);
      pen.fillRect(
        origin.x + creature.x * camera.zoom - side / 2,
        origin.y + creature.y * camera.zoom - side / 2,
        side,
        side,
      );
    }
  }

  private limbsOf(figure: number): Limb[] {
    if (!figures.has(figure)) {
      figures.set(figure, []);
      ask<Limb[]>("figure", { figure }).then(
        (limbs) => figures.set(figure, limbs) && this.repaint(),
        () => figures.delete(figure),
      );
    }
    return figures.get(figure) ?? [];
  }

  private paintFigures(pen: CanvasRenderingContext2D, camera: Camera, creatures: Sighting[]): void {
    const scale = pen.getTransform().a;
    const detail = Math.ceil(Math.log2(camera.zoom * scale));
    if (this.drawings.size > Math.max(MOST_DRAWINGS, creatures.length)) this.drawings.clear();
    for (const creature of creatures) {
      const limbs = this.limbsOf(creature.figure);
      if (limbs.length === 0) continue;
      const key = ((creature.coat & SHADES) * 256 + creature.figure) * 16 + detail;
      const picture = this.drawings.get(key) ?? drawing(limbs, creature.coat, 2 ** detail, this.about.shadow);
      this.drawings.set(key, picture);
      const { x, y } = camera.toScreen(creature);
      const size = creature.length * camera.zoom * FRAME * scale;
      const [east, south] = [
        Math.cos(radians(creature.heading)) * size,
        Math.sin(radians(creature.heading)) * size,
      ];
      pen.setTransform(east, south, -south, east, x * scale, y * scale);
      pen.drawImage(picture, -0.5, -0.5, 1, 1);
    }
    pen.setTransform(scale, 0, 0, scale, 0, 0);
  }
}
