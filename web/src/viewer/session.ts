import { ask, fetchBytes, type Keys, order, Unreachable } from "../common/api";
import type { About, Spot, Status } from "./types";

export type Selection = { creature: number } | Spot;

interface Signals {
  /** The valley's description has changed. */
  about: [About];
  frame: [Status, DataView];
  selection: [];
  /** The map has been given another layer or dye. */
  look: [];
  /** The user has asked for a species' page in the field guide. */
  species: [name: string];
  /** The user has asked to edit a creature of some kind. */
  specimen: [File, kind: string];
  message: [text: string, bad: boolean];
  /** The server has stopped answering, or has begun again. */
  lost: [boolean];
}

/** The server is lost once this many frames in a row have not come. */
const PATIENCE = 4;
/** Milliseconds before the next try, until then and after. */
const [RETRY, RETRY_LOST] = [400, 5000];

/** The page's line to the server. The parts of the page learn from it, and act through it. */
export class Session {
  selection?: Selection;
  /** The part of the valley whose creatures are wanted. */
  view: () => Keys = () => ({});
  private readonly listeners: { [Name in keyof Signals]: ((...values: Signals[Name]) => void)[] } = {
    about: [],
    frame: [],
    selection: [],
    look: [],
    species: [],
    specimen: [],
    message: [],
    lost: [],
  };
  private woken = false;
  private rouse = (): void => {};
  private lastOrder: Promise<unknown> = Promise.resolve();
  private misses = 0;
  /** The last trouble that the user was told of, while it lasts. */
  private trouble = "";

  constructor(
    public about: About,
    public status: Status,
  ) {}

  static async open(tries = PATIENCE): Promise<Session> {
    try {
      return new Session(await ask<About>("about"), await ask<Status>("frame"));
    } catch (error) {
      if (tries === 1) throw error;
      await new Promise((done) => setTimeout(done, RETRY));
      return Session.open(tries - 1);
    }
  }

  private get lost(): boolean {
    return this.misses >= PATIENCE;
  }

  on<Name extends keyof Signals>(name: Name, listener: (...values: Signals[Name]) => void): void {
    this.listeners[name].push(listener);
  }

  emit<Name extends keyof Signals>(name: Name, ...values: Signals[Name]): void {
    for (const listener of this.listeners[name]) listener(...values);
  }

  select(selection?: Selection): void {
    this.selection = selection;
    this.emit("selection");
    this.wake();
  }

  /** Asks for a frame now. */
  wake(): void {
    this.woken = true;
    this.rouse();
  }

  /** Runs `work`, and tells the user if it fails; but not of a lost request, if it is `repeated` anyway. */
  async attempt<Result>(work: () => Promise<Result>, repeated = false): Promise<Result | undefined> {
    try {
      return this.lost ? undefined : await work();
    } catch (error) {
      if (!this.lost && !(repeated && error instanceof Unreachable))
        this.emit("message", (error as Error).message, true);
      return undefined;
    }
  }

  /** Orders go one at a time, so that none overtakes another. Gives nothing if the server refuses. */
  async order<Answer = Status>(path: string, keys?: Keys): Promise<Answer | undefined> {
    const sent = this.lastOrder.then(async () => {
      const answer = await this.attempt(() => order<Answer & Partial<Status>>(path, keys));
      this.status.speed = answer?.speed ?? this.status.speed;
      return answer;
    });
    this.lastOrder = sent;
    const answer = await sent;
    // The same trouble may be back before the next frame.
    if (answer?.trouble === "") this.trouble = "";
    this.wake();
    return answer;
  }

  /** Whether the valley is paused, once the orders so far have been carried out. */
  async isPaused(): Promise<boolean> {
    await this.lastOrder;
    return this.status.speed === 0;
  }

  /** The creatures in any part of the valley, as in a frame. */
  async creaturesIn(view: Keys): Promise<DataView | undefined> {
    return (await this.attempt(() => this.fetchFrame(view)))?.[1];
  }

  async run(): Promise<void> {
    addEventListener("pagehide", () => this.lost || order("leave").catch(() => {}));
    document.addEventListener("visibilitychange", () => this.wake());
    this.emit("about", this.about);
    while (true) {
      this.woken = false;
      await this.watch();
      const pause = new Promise((done) => setTimeout(done, 30));
      if (!this.woken) {
        await new Promise<void>((done) => {
          this.rouse = done;
          setTimeout(done, this.interval());
        });
      }
      await pause;
    }
  }

  private interval(): number {
    const { speed, target } = this.status;
    if (document.hidden) return 20000;
    if (this.misses > 0) return this.lost ? RETRY_LOST : RETRY;
    if (target !== null) return 100;
    if (speed === "full") return 300;
    return speed === 0 ? 1000 : Math.max(35, 400 / speed);
  }

  /** Polls, and keeps count of the frames that do not come. */
  private async watch(): Promise<void> {
    const { lost } = this;
    try {
      await this.poll();
      this.misses = 0;
    } catch (error) {
      if (error instanceof Unreachable) ++this.misses;
      else if (!lost) this.emit("message", (error as Error).message, true);
    }
    if (lost !== this.lost) this.emit("lost", this.lost);
  }

  private async fetchFrame(keys: Keys): Promise<[Status, DataView]> {
    const frame = await fetchBytes("frame", { ...keys, edition: this.about.edition });
    const bytes = new Uint8Array(await frame.arrayBuffer());
    const end = bytes.indexOf("\n".charCodeAt(0));
    return [
      JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))),
      new DataView(bytes.buffer, end + 1),
    ];
  }

  private async poll(): Promise<void> {
    const { selection } = this;
    const [status, creatures] = await this.fetchFrame({ ...this.view(), ...selection });
    if (status.trouble && status.trouble !== this.trouble) this.emit("message", status.trouble, true);
    this.trouble = status.trouble;
    this.status = status;
    if (status.edition !== this.about.edition) {
      this.about = await ask<About>("about");
      this.emit("about", this.about);
      this.wake();
    } else if (selection === this.selection) this.emit("frame", status, creatures);
  }
}
