import { expect } from "@playwright/test";
import { test } from "./program";

test("a chart draws each species' line through the census's numbers", async ({ page, hollow }) => {
  hollow.json("run", "paddock", "--ticks=1500", "--out=a");
  const [names, ...rows] = hollow
    .read("a/census.csv")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const column = (name) => rows.map((row) => Number(row[names.indexOf(name)]));
  const most = Math.max(...column("plants.grass"));
  await page.goto(`file://${hollow.path("a/report.html")}`);
  const chart = page.getByRole("figure", { name: "Plants", exact: true });
  await expect(chart.locator("canvas")).toBeVisible();

  for (const species of ["grass", "scrub"]) {
    // A second read of one canvas would have the browser complain.
    await page.reload();
    const colour = await chart
      .locator(".key > span", { hasText: species })
      .locator("i")
      .evaluate((swatch) => getComputedStyle(swatch).backgroundColor);
    // The heights, as shares of the plot's, of the pixels in that colour at each row's place.
    const drawn = await chart.evaluate(
      (figure, [rgb, count]) => {
        const canvas = figure.querySelector("canvas");
        const [whole, plot] = [canvas, figure.querySelector(".u-over")].map((part) =>
          part.getBoundingClientRect(),
        );
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return Array.from({ length: count }, (_, row) => {
          const x = Math.round(plot.left - whole.left + 1 + (row / (count - 1)) * (plot.width - 3));
          const channel = (y, place) => data[4 * (y * canvas.width + x) + place];
          return Array.from({ length: canvas.height }, (_, y) => y)
            .filter(
              (y) =>
                channel(y, 3) > 100 && rgb.every((part, place) => Math.abs(channel(y, place) - part) < 30),
            )
            .map((y) => (plot.bottom - whole.top - y) / plot.height);
        });
      },
      [colour.match(/\d+/g).map(Number), rows.length],
    );
    for (const [row, living] of column(`plants.${species}`).entries()) {
      const misses = drawn[row].map((height) => Math.abs(height - living / most / 1.04));
      expect(Math.min(...misses), `${species} in row ${row}`).toBeLessThan(0.02);
    }
  }
});
