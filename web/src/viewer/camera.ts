import { clamp } from "../common/format";
import type { Spot } from "./types";

const CLOSEST = 110;
/** The server is asked for no more than this, whatever the screen. */
const MOST_PIXELS = 2.6e6;

/** A rectangle of cells, and the pixels to a cell at which to draw it. */
export type View = Record<"left" | "top" | "right" | "bottom" | "zoom", number>;

/** Which part of the valley the map shows. Places on the screen are in CSS pixels. */
export class Camera {
  /** The cell at the centre. */
  x = 0;
  y = 0;
  zoom = 1;
  screen = { width: 1, height: 1 };
  private goal?: { zoom: number; anchor: Spot };

  constructor(readonly valley: { width: number; height: number }) {}

  get gliding(): boolean {
    return this.goal !== undefined;
  }

  get centre(): Spot {
    return { x: this.screen.width / 2, y: this.screen.height / 2 };
  }

  private get whole(): number {
    return Math.min(
      CLOSEST,
      0.96 * Math.min(this.screen.width / this.valley.width, this.screen.height / this.valley.height),
    );
  }

  toCells(point: Spot): Spot {
    return {
      x: this.x + (point.x - this.centre.x) / this.zoom,
      y: this.y + (point.y - this.centre.y) / this.zoom,
    };
  }

  toScreen(cells: Spot): Spot {
    return {
      x: this.centre.x + (cells.x - this.x) * this.zoom,
      y: this.centre.y + (cells.y - this.y) * this.zoom,
    };
  }

  /** Whether a place is on the screen, and at least `margin` pixels from its edges. */
  shows(cells: Spot, margin = 0): boolean {
    const [{ x, y }, { width, height }] = [this.toScreen(cells), this.screen];
    return Math.min(x, y, width - x, height - y) >= margin;
  }

  fit(): void {
    this.goal = undefined;
    this.zoom = this.whole;
    this.lookAt({ x: this.valley.width / 2, y: this.valley.height / 2 });
  }

  lookAt({ x, y }: Spot): void {
    this.x = clamp(x, 0, this.valley.width);
    this.y = clamp(y, 0, this.valley.height);
  }

  pan(right: number, down: number): void {
    this.lookAt({ x: this.x - right / this.zoom, y: this.y - down / this.zoom });
  }

  /** Keeps what is under `anchor` where it is. */
  zoomBy(factor: number, anchor: Spot): void {
    const held = this.toCells(anchor);
    this.zoom = this.allowed(this.zoom * factor);
    const moved = this.toScreen(held);
    this.pan(anchor.x - moved.x, anchor.y - moved.y);
  }

  /** The same, spread over the next few frames. */
  glideBy(factor: number, anchor = this.centre): void {
    this.goal = { zoom: this.allowed((this.goal?.zoom ?? this.zoom) * factor), anchor };
  }

  advance(milliseconds: number): void {
    if (!this.goal) return;
    const left = this.allowed(this.goal.zoom) / this.zoom;
    const arrived = Math.abs(left - 1) < 0.004;
    this.zoomBy(arrived ? left : left ** (1 - Math.exp(-milliseconds / 70)), this.goal.anchor);
    if (arrived) this.goal = undefined;
  }

  /** What is on the screen, with `margin` pixels to spare on each side. */
  view(margin = 0): View {
    const { width, height } = this.screen;
    const from = this.toCells({ x: -margin, y: -margin });
    const to = this.toCells({ x: width + margin, y: height + margin });
    const sharpness = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    const left = clamp(Math.floor(from.x), 0, this.valley.width - 1);
    const top = clamp(Math.floor(from.y), 0, this.valley.height - 1);
    return {
      left,
      top,
      right: clamp(Math.ceil(to.x), left + 1, this.valley.width),
      bottom: clamp(Math.ceil(to.y), top + 1, this.valley.height),
      zoom: clamp(Number((this.zoom * sharpness).toPrecision(6)), 1 / 64, 160),
    };
  }

  private allowed(zoom: number): number {
    return clamp(zoom, 0.8 * this.whole, CLOSEST);
  }
}

export const covers = (outer: View, inner: View): boolean =>
  outer.left <= inner.left &&
  outer.top <= inner.top &&
  outer.right >= inner.right &&
  outer.bottom >= inner.bottom;
