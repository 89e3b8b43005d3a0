import { toned } from "../common/colours";
import { html, painter } from "../common/dom";
import { radians } from "../common/format";
import type { Camera } from "./camera";
import type { About, Figure, Spot } from "./types";

export interface Sighting extends Spot {
  id: number;
  length: number;
  heading: number;
  kind: number;
  hue: number;
}

/** As in viewer/page_data.hpp. */
const BYTES = 24;
/** With fewer pixels to a cell, a creature is a dot. */
const FIGURE_ZOOM = 7;
/** A drawing's side, in body lengths. */
const FRAME = 1.6;

function drawing(figure: Figure, coat: string, length: number, shadow: string): HTMLCanvasElement {
  const canvas = html("canvas", { width: FRAME * length, height: FRAME * length });
  const pen = painter(canvas);
  pen.setTransform(length, 0, 0, length, canvas.width / 2, canvas.height / 2);
  for (const swell of [Math.max(0.03, 0.7 / length), 0]) {
    pen.shadowColor = shadow;
    pen.shadowBlur = swell > 0 ? length / 12 : 0;
    for (const { from, to, tone } of figure.limbs) {
      const along = Math.atan2(to[1] - from[1], to[0] - from[0]);
      pen.fillStyle = toned(coat, swell > 0 ? 0.3 : tone);
      pen.beginPath();
      pen.arc(from[0], from[1], from[2] + swell, along + Math.PI / 2, along - Math.PI / 2);
      pen.arc(to[0], to[1], to[2] + swell, along - Math.PI / 2, along + Math.PI / 2);
      pen.fill();
    }
  }
  return canvas;
}

/** The creatures in view. Between two frames they glide from where they were. */
export class Herd {
  private now: Sighting[] = [];
  private before = new Map<number, Sighting>();
  private glide = { from: 0, lasts: 0 };
  private readonly drawings = new Map<number, HTMLCanvasElement>();

  constructor(private readonly about: About) {}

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
        length: bytes.getFloat32(at + 16, true),
        heading: bytes.getUint16(at + 20, true),
        kind: bytes.getUint8(at + 22),
        hue: bytes.getUint8(at + 23),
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

  paint(pen: CanvasRenderingContext2D, camera: Camera, creatures: Sighting[]): void {
    if (camera.zoom < FIGURE_ZOOM) this.paintDots(pen, camera, creatures);
    else this.paintFigures(pen, camera, creatures);
  }

  private paintDots(pen: CanvasRenderingContext2D, camera: Camera, creatures: Sighting[]): void {
    const origin = camera.toScreen({ x: 0, y: 0 });
    for (const [kind, { colour }] of this.about.cast.kinds.entries()) {
      pen.fillStyle = colour;
      for (const creature of creatures) {
        if (creature.kind !== kind) continue;
        const side = Math.max(1.2, creature.length ** 2 * camera.zoom * 0.85);
        pen.fillRect(
          origin.x + creature.x * camera.zoom - side / 2,
          origin.y + creature.y * camera.zoom - side / 2,
          side,
          side,
        );
      }
    }
  }

  private paintFigures(pen: CanvasRenderingContext2D, camera: Camera, creatures: Sighting[]): void {
    const scale = pen.getTransform().a;
    const detail = Math.ceil(Math.log2(camera.zoom * scale));
    for (const creature of creatures) {
      const figure = this.about.figures[creature.kind];
      if (!figure) continue;
      const coat = (creature.hue * figure.coats.length) >> 8;
      const key = (creature.kind * 256 + coat) * 16 + detail;
      const picture =
        this.drawings.get(key) ?? drawing(figure, figure.coats[coat] ?? "", 2 ** detail, this.about.shadow);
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
