import { ARROWS } from "../common/arrows";
import type { Camera } from "./camera";
import { onKeys } from "./shortcuts";
import type { Spot } from "./types";

export interface Gestures {
  /** The camera has changed; `panned` if the user has dragged it away. */
  moved(panned: boolean): void;
  tapped(point: Spot): void;
  hovered(point?: Spot): void;
}

/** Pixels that a tap may wander. */
const SLOP = 5;
const ZOOMS: Record<string, number> = { "+": 1.6, "=": 1.6, "-": 1 / 1.6 };

const between = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Mouse, touch and keys on the map. */
export function listen(surface: HTMLElement, camera: Camera, gestures: Gestures): void {
  const down = new Map<number, Spot>();
  let tap: Spot | undefined;
  const pointOf = (event: MouseEvent): Spot => ({ x: event.offsetX, y: event.offsetY });

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointOf(event));
    tap = down.size === 1 ? pointOf(event) : undefined;
  });
  surface.addEventListener("pointermove", (event) => {
    const [before, now] = [down.get(event.pointerId), pointOf(event)];
    gestures.hovered(now);
    if (!before || (tap && between(tap, now) < SLOP)) return;
    tap = undefined;
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other)
      camera.zoomBy(between(now, other) / Math.max(1, between(before, other)), {
        x: (before.x + other.x) / 2,
        y: (before.y + other.y) / 2,
      });
    camera.pan((now.x - before.x) / down.size, (now.y - before.y) / down.size);
    down.set(event.pointerId, now);
    gestures.moved(!other);
  });
  surface.addEventListener("pointerup", (event) => {
    if (down.delete(event.pointerId) && tap) gestures.tapped(tap);
  });
  surface.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
  surface.addEventListener("pointerleave", () => gestures.hovered());
  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A pinch on a trackpad arrives as small turns of the wheel with Ctrl held.
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      camera.glideBy(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0028)), pointOf(event));
      gestures.moved(false);
    },
    { passive: false },
  );
  onKeys((key, event) => {
    const [pan, zoom] = [ARROWS[key], ZOOMS[key]];
    if (pan) camera.pan(-60 * pan[0], -60 * pan[1]);
    else if (zoom) camera.glideBy(zoom);
    else if (key === "0") camera.fit();
    else if (key === "Enter" && event.target === surface) gestures.tapped(camera.centre);
    else return false;
    gestures.moved(Boolean(pan) || key === "0");
    return true;
  });
}
