import { ask, fetchBytes, type Keys, order, Unreachable } from "../common/api";
import type { About, Spot, Status } from "./types";

export type Selection = { creature: number } | Spot;

interface Signals {
  /** The valley's description has changed. */
  about: [About];
  frame: [Status, DataView];
  selection: [];
  message: [text: string, bad: boolean];
  lost: [];
}

/** The page's line to the server. The parts of the page learn from it, and act through it. */
export class Session {
  selection?: Selection;
  /** The part of the valley whose creatures are wanted. */
  view: () => Keys = () => ({});
  private readonly listeners: { [Name in keyof Signals]: ((...values: Signals[Name]) => void)[] } = {
    about: [],
    frame: [],
    selection: [],
    message: [],
    lost: [],
  };
  private woken = false;
  private rouse = (): void => {};
  private lost = false;

  constructor(
    public about: About,
    public status: Status,
  ) {}

  static async open(): Promise<Session> {
    return new Session(await ask<About>("about"), await ask<Status>("frame"));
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

  /** Runs `work`, and tells the user if it fails. */
  async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return this.lost ? undefined : await work();
    } catch (error) {
      this.lost = error instanceof Unreachable;
      if (this.lost) this.emit("lost");
      else this.emit("message", (error as Error).message, true);
      return undefined;
    }
  }

  /** Gives nothing if the server refuses. */
  async order<Answer = Status>(path: string, keys?: Keys): Promise<Answer | undefined> {
    const answer = await this.attempt(() => order<Answer>(path, keys));
    this.wake();
    return answer;
  }

  async run(): Promise<void> {
    addEventListener("pagehide", () => this.lost || order("leave").catch(() => {}));
    document.addEventListener("visibilitychange", () => this.wake());
    this.emit("about", this.about);
    while (!this.lost) {
      this.woken = false;
      await this.attempt(() => this.poll());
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
    if (target !== null) return 100;
    if (speed === "full") return 300;
    return speed === 0 ? 1000 : Math.max(35, 400 / speed);
  }

  private async poll(): Promise<void> {
    const { selection } = this;
    const frame = await fetchBytes("frame", { ...this.view(), ...selection, edition: this.about.edition });
    const bytes = new Uint8Array(await frame.arrayBuffer());
    const end = bytes.indexOf("\n".charCodeAt(0));
    const status: Status = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    if (status.trouble && status.trouble !== this.status.trouble) this.emit("message", status.trouble, true);
    this.status = status;
    if (status.edition !== this.about.edition) {
      this.about = await ask<About>("about");
      this.emit("about", this.about);
      this.wake();
    } else if (selection === this.selection) this.emit("frame", status, new DataView(bytes.buffer, end + 1));
  }
}
