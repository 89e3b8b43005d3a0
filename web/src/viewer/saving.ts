import { fetchBytes, type Keys } from "../common/api";
import { fill, html } from "../common/dom";
import { block } from "./blocks";
import type { ValleyMap } from "./map";
import type { Session } from "./session";

const FILES = [
  ["Snapshot", "hollow", "The valley at this tick, for hollow view, resume or trial."],
  ["Scenario", "toml", "With every event so far. hollow run repeats the history to this tick."],
  ["Picture", "png", "What the map shows."],
  ["Census", "csv", "A row for each audit of this history."],
] as const;

export function saving(session: Session, map: ValleyMap): HTMLElement {
  const download = async (keys: Keys, ending: string): Promise<void> => {
    const file = await session.attempt(() => fetchBytes("download", keys));
    if (!file) return;
    const href = URL.createObjectURL(file);
    html("a", { href, download: `${session.about.name}-tick${session.status.tick}.${ending}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  };
  const rows = FILES.map(([name, ending, purpose]) => {
    const onclick = (): Promise<void> =>
      download({ what: name.toLowerCase(), layer: map.layer, ...map.camera.view() }, ending);
    return html(
      "div",
      { class: "file" },
      html("button", { onclick }, name),
      html("p", { class: "quiet" }, purpose),
    );
  });
  const where = html("p");
  const keep = async (): Promise<void> => {
    const kept = await session.order<{ folder: string | null; tick: number; digest: string }>("keep");
    if (!kept) return;
    if (kept.folder === null) fill(where, "Nothing has happened yet.");
    else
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
