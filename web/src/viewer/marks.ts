// What the map draws over the valley.

import { radians } from "../common/format";
import type { Camera } from "./camera";
import type { About, Living, Spot } from "./types";

export type Area = Spot & { width: number; height: number };

export function paintFan(
  pen: CanvasRenderingContext2D,
  camera: Camera,
  about: About,
  creature: Living,
  at: Spot & { heading: number },
): void {
  const eye = camera.toScreen(at);
  const ends = creature.rays.map(({ angle, distance, met }) => ({
    x: eye.x + Math.cos(radians(at.heading + angle)) * distance * camera.zoom,
    y: eye.y + Math.sin(radians(at.heading + angle)) * distance * camera.zoom,
    met,
  }));
  pen.beginPath();
  for (const { x, y } of [eye, ...ends]) pen.lineTo(x, y);
  pen.fillStyle = "#fff6d02e";
  pen.fill();

  const width = Math.max(1.4, 0.04 * camera.zoom);
  pen.lineCap = "round";
  for (const outline of [true, false]) {
    for (const { x, y, met } of ends) {
      pen.fillStyle = pen.strokeStyle = outline ? `${about.shadow}90` : about.rays[met];
      pen.lineWidth = outline ? width + 2 : width;
      pen.beginPath();
      pen.moveTo(eye.x, eye.y);
      pen.lineTo(x, y);
      pen.stroke();
      if (met === "nothing") continue;
      pen.beginPath();
      pen.arc(x, y, pen.lineWidth / 2 + 1.3 * width, 0, 2 * Math.PI);
      pen.fill();
    }
  }
  pen.beginPath();
  pen.arc(eye.x, eye.y, Math.max(7, 0.62 * camera.zoom), 0, 2 * Math.PI);
  highlight(pen);
}

export function paintArea(pen: CanvasRenderingContext2D, camera: Camera, area: Area): void {
  const corner = camera.toScreen(area);
  pen.beginPath();
  pen.roundRect(corner.x, corner.y, area.width * camera.zoom, area.height * camera.zoom, 3);
  highlight(pen);
}

function highlight(pen: CanvasRenderingContext2D): void {
  for (const [colour, width] of [
    ["#0007", 4.5],
    ["#f2c14e", 2],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  }
}
