import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { launch } from "../../sandbox/table/driver.js";

/** A fresh practice table for each test of the file. An error on the page fails the test. */
export let table;
let browser;

beforeAll(async () => void (browser = await launch()));
afterAll(() => browser?.close());
beforeEach(async () => void (table = await browser.open()));
afterEach(async () => {
  await table.page.close();
  expect(table.errors).toEqual([]);
});

const PATIENCE = { timeout: 10_000 };

/** Expects things of the visible text of everything that a locator matches, on one line. */
export const textOf = (locator) =>
  expect.poll(async () => (await locator.allInnerTexts()).join(" ").replace(/\s+/g, " ").trim(), PATIENCE);
export const countOf = (locator) => expect.poll(() => locator.count(), PATIENCE);

export const notices = () => table.page.locator("#notifications");
export const offBalanceIcon = (name) => table.token(name).getByAltText("Off Balance");

/** The column of the map that a Medium token stands in. */
export async function columnOf(name) {
  const [map, token] = [await table.find(".map").boundingBox(), await table.token(name).boundingBox()];
  return Math.round((token.x - map.x) / token.width);
}
