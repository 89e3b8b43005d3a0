import { fetchFile, type Keys } from "../common/api";
import { block } from "../common/blocks";
import { fill, html, save } from "../common/dom";
import type { ValleyMap } from "./map";
import type { Session } from "./session";

const FILES = [
  ["Snapshot", "The valley at this tick, for hollow view, resume or trial."],
  ["Scenario", "With every event so far. hollow run repeats the history to this tick."],
  ["Picture", "What the map shows."],
  ["Census", "A row for each audit up to this tick."],
] as const;

export function saving(session: Session, map: ValleyMap): HTMLElement {
  const download = async (keys: Keys): Promise<void> => {
    const file = await session.attempt(() => fetchFile("download", keys));
    // Only the server knows the tick that it holds, while the valley plays.
    if (file)
      save(
        file,
        file.name.replace(/^hollow/, () => session.about.name),
      );
  };
  const rows = FILES.map(([name, purpose]) => {
    const onclick = (): Promise<void> =>
      download({ what: name.toLowerCase(), ...map.keys, ...map.camera.view() });
    return html(
      "div",
      { class: "file" },
      html("button", { onclick }, name),
      html("p", { class: "quiet" }, purpose),
    );
  });
  const where = html("p");
  const keep = async (): Promise<void> => {
    fill(where);
    const kept = await session.order<{ folder: string; tick: number; digest: string }>("keep");
    if (!kept) return;
    fill(
      where,
      "Saved in ",
      html("code", {}, kept.folder),
      `. At tick ${kept.tick} the digest is `,
      html("code", {}, kept.digest),
      ".",
    );
  };
  return html(
    "div",
    { class: "page" },
    block("Download", ...rows),
    block(
      "The run's folder",
      html(
        "p",
        { class: "quiet" },
        "The history is recorded as it runs, and closing this tab loses none of it. The folder gets its report when you branch, start another valley or quit.",
      ),
      html("button", { onclick: keep }, "Complete it now"),
      where,
    ),
  );
}
