import { fetchBytes, type Keys } from "../common/api";
import { type Camera, covers, type View } from "./camera";
import type { Status } from "./types";

interface Picture {
  bitmap: ImageBitmap;
  view: View;
  look: Keys;
  tick: number;
  edition: number;
  speed: Status["speed"];
}

/** Pixels drawn beyond the screen, so that a small pan shows no edge. */
const MARGIN = 64;
const OVERVIEW_PIXELS = 640;

/** The land and the plants, as the server draws them: what is in view, over a small copy of it all. */
export class Backdrop {
  private detail?: Picture;
  private overview?: Picture;
  /** A picture takes the valley's time, so the passing of ticks asks for none before this. */
  private restUntil = 0;

  constructor(private readonly camera: Camera) {}

  /** Fetches the picture that is most wanted, and returns false if none is. */
  async refresh(look: Keys, status: Status): Promise<boolean> {
    const { detail, overview, camera } = this;
    const view = camera.view();
    const outdated = (picture: Picture): boolean =>
      JSON.stringify(picture.look) !== JSON.stringify(look) || picture.edition !== status.edition;
    const rested = status.speed === 0 || performance.now() > this.restUntil;
    if (
      !detail ||
      outdated(detail) ||
      !covers(detail.view, view) ||
      (detail.view.zoom !== view.zoom && !camera.gliding) ||
      ((detail.tick !== status.tick || detail.speed !== status.speed) && rested)
    ) {
      const began = performance.now();
      this.detail = await this.fetch(camera.view(MARGIN), look, status);
      detail?.bitmap.close();
      const share = status.speed === "full" ? 0.04 : 0.2;
      this.restUntil = began + Math.max(200, (performance.now() - began) / share);
      return true;
    }
    const { width, height } = camera.valley;
    const whole = {
      left: 0,
      top: 0,
      right: width,
      bottom: height,
      zoom: Math.min(2, OVERVIEW_PIXELS / Math.max(width, height)),
    };
    const aged = overview && status.speed !== "full" && Math.abs(overview.tick - status.tick) > 300;
    if (overview && !outdated(overview) && !aged) return false;
    this.overview = await this.fetch(whole, look, status);
    overview?.bitmap.close();
    return true;
  }

  paint(pen: CanvasRenderingContext2D): void {
    const hidden = this.detail && covers(this.detail.view, this.camera.view());
    for (const picture of [!hidden && this.overview, this.detail]) {
      if (!picture) continue;
      const { left, top, right, bottom, zoom } = picture.view;
      const corner = this.camera.toScreen({ x: left, y: top });
      const [width, height] = [(right - left) * this.camera.zoom, (bottom - top) * this.camera.zoom];
      if (Math.abs(zoom / this.camera.zoom - 1) < 1e-5) {
        // On whole pixels it stays sharp, and is only copied.
        pen.drawImage(picture.bitmap, Math.round(corner.x), Math.round(corner.y));
      } else {
        pen.drawImage(picture.bitmap, corner.x, corner.y, width, height);
      }
    }
  }

  private async fetch(view: View, look: Keys, { tick, edition, speed }: Status): Promise<Picture> {
    const bitmap = await createImageBitmap(await fetchBytes("backdrop", { ...view, ...look }));
    return { bitmap, view, look, tick, edition, speed };
  }
}
