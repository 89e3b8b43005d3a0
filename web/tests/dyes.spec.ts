// What the map colours creatures by, read from its pixels.

import { expect } from "@playwright/test";
import { figure } from "./drawn";
import { button, cameraOf, open, RADIATION, test } from "./program";

const legend = (page) => page.getByRole("note", { name: "Legend" });
const channels = (colour) => colour.match(/\d+/g).slice(0, 3).map(Number);
const keyed = async (page, name) =>
  channels(
    await legend(page)
      .locator("> span", { hasText: name })
      .locator("i")
      .evaluate((swatch) => getComputedStyle(swatch).backgroundColor),
  );

/** The least difference from `colour` of any pixel near a creature. */
async function differenceAt(page, { x, y }, colour) {
  const [centreX, centreY, zoom] = await cameraOf(page);
  return page.locator(".map").evaluate(
    (map, [right, down, reach, colour]) => {
      const corner = [map.width / 2 + right - reach, map.height / 2 + down - reach];
      const copy = new OffscreenCanvas(2 * reach, 2 * reach).getContext("2d");
      copy.drawImage(map, -Math.round(corner[0]), -Math.round(corner[1]));
      const { data } = copy.getImageData(0, 0, 2 * reach, 2 * reach);
      let least = 255;
      for (let at = 0; at < data.length; at += 4)
        least = Math.min(
          least,
          Math.max(...colour.map((wanted, channel) => Math.abs(data[at + channel] - wanted))),
        );
      return least;
    },
    [(x - centreX) * zoom, (y - centreY) * zoom, Math.max(4, zoom / 2), colour],
  );
}

// From afar the creatures are in the server's picture, and nearer they are dots and then bodies.
for (const [zoom, [side, within]] of Object.entries({ far: [300, 70], midway: [140, 4], close: [30, 20] })) {
  test(`${zoom}, the map colours by species and by a trait, and picks out one species`, async ({
    page,
    hollow,
  }) => {
    const viewer = await hollow.view(
      RADIATION,
      "--paused",
      ...["world.width", "world.height"].map((key) => `--set=${key}=${side}`),
      ...["browser", "hunter"].map((kind) => `--set=kinds.${kind}.founders=1`),
    );
    const [grazer, hunter] = await Promise.all(
      [1, 2].map(async (id) => (await viewer.status(`creature=${id}`)).creature),
    );
    const expectShown = (creature, colour) =>
      expect.poll(() => differenceAt(page, creature, colour)).toBeLessThan(within);
    await open(page, viewer);
    await page.getByLabel("Colour by").selectOption("carnivory");
    await expect(legend(page)).toContainText("carnivory00.51");
    const ramp = (await page.locator(".ramp").evaluate(({ style }) => style.background)).match(/rgb\(.*?\)/g);
    await expectShown(grazer, channels(ramp[0]));
    await expectShown(hunter, channels(ramp.at(-1)));

    await page.getByLabel("Colour by").selectOption("species");
    const [grazing, hunting] = [await keyed(page, grazer.species), await keyed(page, hunter.species)];
    await expectShown(grazer, grazing);
    await expectShown(hunter, hunting);

    await figure(page, "Tree of life").getByRole("button", { name: hunter.species }).click();
    await button(page, "Show only these").click();
    await expect.poll(() => differenceAt(page, grazer, grazing)).toBeGreaterThan(70);
    await expectShown(hunter, hunting);
    await button(page, `Only ${hunter.species} ✕`).click();
    await expectShown(grazer, grazing);
  });
}

test("the map colours by diet, and a valley with no species drops that colouring", async ({
  page,
  hollow,
}) => {
  hollow.json("run", RADIATION, "--ticks=1000", "--out=a");
  const viewer = await hollow.view("a");
  let hunter = {};
  for (let id = 151; hunter.kind !== 1; ++id) ({ creature: hunter } = await viewer.status(`creature=${id}`));
  await open(page, viewer);
  await page.getByLabel("Colour by").selectOption("diet");
  const [prey, grass] = [await keyed(page, "prey"), await keyed(page, "grass")];
  expect(prey).not.toEqual(grass);
  await expect.poll(() => differenceAt(page, hunter, prey)).toBeLessThan(25);
  await viewer.order("found", { scenario: "paddock", seed: 1 });
  await expect(page.getByLabel("Colour by")).toHaveValue("coat");
  await expect(legend(page)).toContainText("browser");
});
