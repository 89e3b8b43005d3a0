// Which species the tree of life shows, and in what order from top to bottom.

import type { Records } from "./records";
import type { Species } from "./types";

export interface Branch {
  species: Species;
  /** Ticks, and how many lived at each. */
  numbers: [number, number][];
  /** Its nearest ancestor that is shown. */
  from?: Branch;
  /** The tick at which its line left that ancestor: its origin, unless some between are left out. */
  parted: number;
}

/** The creature-ticks that a species has lived. */
const weight = ({ numbers }: Branch): number =>
  numbers.reduce(
    (sum, [tick, living], place) => sum + living * (tick - (numbers[place - 1]?.[0] ?? tick)),
    0,
  );

/** Every living species, and then the ended ones that counted for most, up to `most` in all. */
export function branchesOf(records: Records, most: number): Branch[] {
  const all = records.nature.species.map(
    (species): Branch => ({ species, numbers: records.numbers(species), parted: species.origin_tick }),
  );
  const ranked = all
    .map((branch) => ({ branch, rank: branch.species.end_tick === null ? Number.MAX_VALUE : weight(branch) }))
    .sort((a, b) => b.rank - a.rank)
    .filter(({ rank }, place) => rank === Number.MAX_VALUE || place < most);
  const shown = new Map(ranked.map(({ branch }) => [branch.species.name, branch]));

  for (const branch of shown.values()) {
    let ancestor = records.named(branch.species.parent);
    for (; ancestor && !shown.has(ancestor.name); ancestor = records.named(ancestor.parent))
      branch.parted = ancestor.origin_tick;
    branch.from = shown.get(ancestor?.name ?? "");
  }

  const byAge = [...shown.values()].sort(
    (a, b) => a.parted - b.parted || a.species.number - b.species.number,
  );
  const childrenOf = (parent?: Branch): Branch[] => byAge.filter(({ from }) => from === parent);
  // Children go to each side in turn, the later ones nearer, so that no line crosses a branch.
  const clade = (branch: Branch): Branch[] => {
    const clades = childrenOf(branch).map(clade);
    const side = (parity: number): Branch[][] => clades.filter((_, place) => place % 2 === parity);
    return [...side(1).flat(), branch, ...side(0).reverse().flat()];
  };
  return childrenOf().flatMap(clade);
}
