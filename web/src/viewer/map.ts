import { ask, type Keys, latest } from "../common/api";
import { html, painter } from "../common/dom";
import { clamp } from "../common/format";
import { Backdrop } from "./backdrop";
import { Camera } from "./camera";
import { listen } from "./gestures";
import { Herd, type Sighting } from "./herd";
import { type Area, paintArea, paintFan } from "./marks";
import type { Session } from "./session";
import type { About, Living, Spot, Status } from "./types";

/** Something that a tap on the map does to the cells about it, in place of selecting. */
export interface Tool {
  size: number;
  use(area: Area): void;
}

/** What the map shows. A dye, or one species alone, goes with the valley's own layer. */
export interface Look {
  layer: string;
  dye: string;
  only?: { name: string; number: number };
}

const PLAIN: Look = { layer: "valley", dye: "coat" };
/** Pixels to a cell at which a creature's fan reads well, and at which a herd does. */
const [FOLLOWING_ZOOM, VISITING_ZOOM] = [36, 24];

export class ValleyMap {
  readonly canvas = html("canvas", {
    class: "map",
    tabindex: 0,
    "aria-label": "The valley. Arrows pan, plus and minus zoom, and Enter selects.",
  });
  readonly camera = new Camera({ width: 0, height: 0 });
  private readonly pen = painter(this.canvas, false);
  private readonly backdrop = new Backdrop(this.camera);
  private herd: Herd;
  private shown = PLAIN;
  private founding = "";
  private tool?: Tool;
  private pointer?: Spot;
  private following = false;
  private seeking = false;
  private followed?: Living;
  private last = { tick: 0, time: 0 };
  private painting?: number;

  constructor(private readonly session: Session) {
    this.herd = new Herd(session.about, () => this.repaint());
    session.view = () => (document.hidden ? {} : { ...this.camera.view(40), ...this.keys });
    session.on("about", (about) => this.adopt(about));
    session.on("frame", (status, creatures) => this.take(status, creatures));
    session.on("selection", () => {
      this.following = session.selection !== undefined && "creature" in session.selection;
      this.followed = undefined;
      this.repaint();
    });
    new ResizeObserver(() => this.resize()).observe(this.canvas);
    listen(this.canvas, this.camera, {
      moved: (panned) => {
        this.following &&= !panned;
        this.moved();
      },
      tapped: (point) => this.tap(this.camera.toCells(point)),
      hovered: (point) => {
        this.pointer = point;
        if (this.tool) this.repaint();
      },
    });
  }

  get look(): Look {
    return this.shown;
  }

  /** The look, as the server is asked for it. */
  get keys(): Keys {
    const { layer, dye, only } = this.shown;
    return { layer, dye, only: only?.number ?? 0 };
  }

  show(change: Partial<Look>): void {
    this.shown = change.layer ? { ...PLAIN, ...change } : { ...this.shown, layer: PLAIN.layer, ...change };
    this.session.emit("look");
    this.moved();
  }

  /** Goes close to a place. */
  visit(spot: Spot): void {
    this.following = false;
    this.camera.lookAt(spot);
    this.camera.glideBy(VISITING_ZOOM / this.camera.zoom);
    this.moved();
  }

  hold(tool?: Tool): void {
    this.tool = tool;
    this.canvas.classList.toggle("armed", tool !== undefined);
    this.repaint();
  }

  /** Goes close to the selected creature, or to the one nearest the centre. */
  closeIn(): void {
    this.following = this.followed !== undefined;
    this.seeking = !this.following;
    this.camera.glideBy(Math.max(1, FOLLOWING_ZOOM / this.camera.zoom));
    this.moved();
  }

  showWhole(): void {
    this.following = false;
    this.camera.fit();
    this.moved();
  }

  moved(): void {
    this.repaint();
    this.session.wake();
  }

  private adopt(about: About): void {
    this.herd = new Herd(about, () => this.repaint());
    const { layer, dye, only } = this.shown;
    // Another valley may lack the layer or the dye, and its species are others.
    const founding = `${about.name} ${about.seed}`;
    const lacking = !about.layers.some(({ name }) => name === layer) || !about.dyes.includes(dye);
    if (lacking || (only && founding !== this.founding)) this.show(PLAIN);
    this.founding = founding;
    const { valley } = this.camera;
    if (valley.width === about.width && valley.height === about.height) return;
    Object.assign(valley, { width: about.width, height: about.height });
    this.resize();
    this.camera.fit();
    this.session.select();
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const { selection } = this.session;
    const chosen = selection && "x" in selection ? selection : this.followed;
    const seen = chosen && this.camera.shows(chosen);
    this.camera.screen = { width: width || 1, height: height || 1 };
    // On a phone, the panel that a tap opens takes half of the map.
    if (seen && !this.camera.shows(chosen, 60)) this.camera.lookAt(chosen);
    Object.assign(this.canvas, {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    });
    this.paint();
    this.session.wake();
  }

  private readonly refreshBackdrop = latest(async () => {
    while (await this.session.attempt(() => this.backdrop.refresh(this.keys, this.session.status), true))
      this.repaint();
  });

  private take(status: Status, creatures: DataView): void {
    const ticks = status.tick - this.last.tick;
    const now = performance.now();
    if (ticks === 0) {
      this.herd.take(creatures);
    } else {
      const walked = ticks > 0 && ticks <= 8 && status.speed !== "full" && status.speed > 0;
      this.herd.take(creatures, walked ? Math.min(1000, 1.3 * (now - this.last.time)) : 0);
      this.last = { tick: status.tick, time: now };
    }
    this.followed = status.creature?.alive ? status.creature : undefined;
    const nearest = this.seeking && this.herd.nearest(this.camera, Number.POSITIVE_INFINITY);
    if (nearest) this.session.select({ creature: nearest.id });
    this.seeking &&= !nearest && this.camera.gliding;
    this.repaint();
    if (!document.hidden) this.refreshBackdrop();
  }

  private areaAt({ x, y }: Spot, size: number): Area {
    const { valley } = this.camera;
    const [width, height] = [Math.min(size, valley.width), Math.min(size, valley.height)];
    return {
      x: clamp(Math.round(x - width / 2), 0, valley.width - width),
      y: clamp(Math.round(y - height / 2), 0, valley.height - height),
      width,
      height,
    };
  }

  private async tap(spot: Spot): Promise<void> {
    const { session, camera } = this;
    if (spot.x < 0 || spot.y < 0 || spot.x >= camera.valley.width || spot.y >= camera.valley.height)
      return session.select();
    if (this.tool) return this.tool.use(this.areaAt(spot, this.tool.size));
    const creature = await this.creatureNear(spot);
    if (creature) return session.select({ creature: creature.id });
    const drawn = this.shown.layer === "valley" && camera.view().zoom >= session.about.close_zoom;
    session.select(
      drawn
        ? await session.attempt(() => ask<Spot>("pick", { ...spot }))
        : { x: Math.floor(spot.x), y: Math.floor(spot.y) },
    );
  }

  /** Among those that are drawn. */
  private async creatureNear(spot: Spot): Promise<Sighting | undefined> {
    const { session, camera } = this;
    const reach = Math.max(0.55, 9 / camera.zoom);
    if (!this.showsCreatures) return undefined;
    const zoom = session.about.close_zoom;
    if (camera.view().zoom >= zoom) return this.herd.nearest(spot, reach);
    // From afar they are part of the backdrop, and the page has not been told of them.
    const { x, y, width, height } = this.areaAt(spot, Math.ceil(2 * reach) + 1);
    const creatures = await session.creaturesIn({
      left: x,
      top: y,
      right: x + width,
      bottom: y + height,
      zoom,
      ...this.keys,
    });
    const herd = new Herd(session.about);
    if (creatures) herd.take(creatures);
    return herd.nearest(spot, reach);
  }

  private get showsCreatures(): boolean {
    return this.shown.layer === "valley" || this.camera.zoom >= 12;
  }

  private repaint(): void {
    if (this.painting !== undefined) return;
    const asked = performance.now();
    this.painting = requestAnimationFrame(() => {
      this.painting = undefined;
      const elapsed = Math.max(8, performance.now() - asked);
      if (this.camera.gliding) this.session.wake();
      this.camera.advance(elapsed);
      this.paint(elapsed);
      if (this.camera.gliding || this.herd.gliding) this.repaint();
    });
  }

  /** Eases the camera toward a place, and asks for another frame until it is there. */
  private track(spot: Spot, elapsed: number): void {
    const { camera } = this;
    const far = Math.hypot(spot.x - camera.x, spot.y - camera.y) * camera.zoom;
    const share =
      far > camera.screen.height || far < 0.5 || this.session.status.speed === "full"
        ? 1
        : 1 - Math.exp(-elapsed / 160);
    camera.lookAt({ x: camera.x + (spot.x - camera.x) * share, y: camera.y + (spot.y - camera.y) * share });
    if (share < 1) this.repaint();
    if (far > 20 && this.session.status.speed === 0) this.session.wake();
  }

  private paint(elapsed = 0): void {
    const { pen, camera, followed, session } = this;
    const creatures = this.herd.shown();
    const at = followed && (creatures.find(({ id }) => id === followed.id) ?? followed);
    if (at && this.following) this.track(at, elapsed);

    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.fillStyle = "#0e1411";
    pen.fillRect(0, 0, camera.screen.width, camera.screen.height);
    this.backdrop.paint(pen);
    if (followed && at) paintFan(pen, camera, session.about, followed, at);
    const dyed = this.shown.dye !== PLAIN.dye || this.shown.only !== undefined;
    if (this.showsCreatures) this.herd.paint(pen, camera, creatures, dyed);
    if (session.selection && "x" in session.selection)
      paintArea(pen, camera, { ...session.selection, width: 1, height: 1 });
    if (this.tool && this.pointer)
      paintArea(pen, camera, this.areaAt(camera.toCells(this.pointer), this.tool.size));
    this.canvas.dataset.camera = [camera.x, camera.y, camera.zoom].map((value) => value.toFixed(2)).join();
  }
}
