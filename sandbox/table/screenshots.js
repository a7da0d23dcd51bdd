// Makes the pictures in docs/images/ from the practice table. Build the module first.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { PROJECT } from "../node.js";
import { launch } from "./driver.js";

const FOLDER = join(PROJECT, "docs/images");

async function flounder(table) {
  await table.press("Underwater");
  await table.press("Start combat");
  await table.dice({ 20: [2] });
  await table.press("Roll the check");
}

/** Each sets its scene, and gives what to photograph. */
const PICTURES = {
  async card(table) {
    await flounder(table);
    await table.dice({ 20: [16], 8: [7] });
    await table.use("Fighter", "Longsword", ["Sea Devil"]);
    return table.card("use");
  },
  async "ranged-card"(table) {
    await table.press("Cove");
    await table.dice({ 20: [14], 8: [5], 100: [12] });
    await table.use("Rogue", "Light Crossbow", ["Shark", "Pirate"]);
    return table.card("use");
  },
  async "lost-spell"(table) {
    await table.press("Underwater");
    await table.dice({ 20: [5] });
    await table.use("Wizard", "Magic Missile", ["Shark"]);
    return table.card("lost");
  },
  async dialog(table) {
    await table.press("Underwater");
    const dialog = await table.begin("Rogue", "Light Crossbow");
    await table.type(dialog.getByLabel("Distance"), "30");
    return dialog;
  },
  async hud(table) {
    await table.press("Cove");
    await table.press("Dive", await table.openHud("Fighter"));
    await table.press("Grappled");
    const { x, y } = await table.token("Fighter").boundingBox();
    const clip = { x: x - 110, y: y - 26, width: 268, height: 334 };
    return { screenshot: (options) => table.page.screenshot({ ...options, clip }) };
  },
  async panel(table) {
    await flounder(table);
    await table.press("Water panel");
    return table.find("#pf1-underwater-panel");
  },
  async "rules-form"(table) {
    await table.page.setViewportSize({ width: 1440, height: 1100 });
    await table.openMenu("Compare and mix the rules");
    return table.find("#pf1-underwater-rules");
  },
  async sheet(table) {
    await table.select("Sea Devil");
    await table.press("Sheet of Sea Devil");
    await table.click(table.find(".sheet summary"));
    return table.find(".sheet");
  },
  async table(table) {
    await table.page.setViewportSize({ width: 1280, height: 720 });
    await PICTURES["ranged-card"](table);
    await table.hold("Wizard", 6, 4);
    return table.page;
  },
};

mkdirSync(FOLDER, { recursive: true });
const browser = await launch();
try {
  for (const [name, stage] of Object.entries(PICTURES)) {
    const table = await browser.open();
    const subject = await stage(table);
    await table.page.evaluate(() => document.activeElement.blur());
    if (subject !== table.page) await table.page.mouse.move(0, 0);
    await subject.screenshot({ path: join(FOLDER, `${name}.png`) });
    if (table.errors.length > 0) throw new Error(`${name}: ${table.errors.join("\n")}`);
    await table.page.close();
  }
} finally {
  await browser.close();
}
