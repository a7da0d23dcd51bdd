import { describe, expect, it } from "vitest";
import { scriptedDice } from "../../sandbox/player/table.js";
import { BOW, damage, FIREBALL, JAVELIN, LAKE, missile, open, SPEAR, SWORD, weapon } from "../fixtures.js";
import { flounder, ID, lastCard, textOf, useItem, waterPart } from "./helpers.js";

const duel = (items, more = {}) =>
  open({ tokens: { a: { items, ...more.a }, b: { at: [5, 0, 0], ...more.b } }, ...more.scenario });
const use = (table, more) => table.step({ do: "use", who: "a", targets: ["b"], ...more });

describe("a floundering swordsman", () => {
  it("has a whole critical hit halved once, and the card says so", async () => {
    const table = await duel([SWORD], { a: { str: 18 } });
    await flounder(table);
    const result = await use(table, { dice: { 8: [5], 20: [20, 15] } });
    expect(result).toMatchObject({ attack: -2, confirm: -2, damage: 4, critical: 9 });
    expect(waterPart(table.gm)).toMatch(
      /Submerged · Floundering.*−2 Attacking while floundering.*Damage 9 4 Critical damage 18 9/,
    );
  });

  it("takes the penalty once on each attack of a full attack", async () => {
    const table = await duel([weapon("Sword", ["slashing"], { extraAttacks: { type: "standard" } })], {
      a: { bab: 11 },
    });
    await flounder(table);
    table.world.rollDie = scriptedDice();
    await useItem(table, "a", { targets: ["b"] });
    const { attacks } = table.gm.game.messages.contents.at(-1).systemRolls;
    expect(attacks.map(({ attack, damage }) => [attack.bonus, damage[0].total])).toEqual([
      [9, 4],
      [4, 4],
      [-1, 4],
    ]);
  });

  it("meets damage reduction with the halved damage", async () => {
    const table = await duel([weapon("Sword", ["slashing"], damage("1d8 + 6", "slashing"))]);
    const { gm } = table;
    await table.finish(
      table.token("b", gm).actor.update({ "system.traits.dr.value": [{ amount: 10, types: ["bludgeoning"] }] }),
    );
    await flounder(table);
    await use(table);
    table.token("b", gm).object.control();
    const click = Object.assign(new gm.globals.Event("click"), { shiftKey: true });
    await table.finish(lastCard(gm).querySelector("[data-action=applyDamage]").dispatchEvent(click));
    expect(await table.step({ do: "look", who: "b" })).toMatchObject({ hp: 20 });
  });

  it("halves precision damage with the blow, and not a rider", async () => {
    const riders = [
      { formula: "3", types: ["precision"] },
      { formula: "5", types: ["acid"] },
    ];
    const table = await duel([
      weapon("Sword", [], { damage: { parts: [{ formula: "7", types: ["slashing"] }], nonCritParts: riders } }),
    ]);
    await flounder(table);
    expect(await use(table)).toMatchObject({ damage: 10 });
  });
});

describe("damage types as people type them", () => {
  it.each([
    [[" Piercing "], 0],
    [["B or P"], 0],
    [["C ou P"], 0],
    [["S"], -2],
    [["nonlethal"], -2],
    [["untyped"], -2],
    [["Con"], 0],
    [["cold"], 0],
  ])("%j is %d to hit", async (types, attack) => {
    expect(await use(await duel([weapon("Thing", types)]))).toMatchObject({ attack });
  });
});

describe("range increments as people type them", () => {
  it.each([
    ["100", -4],
    [" 100 ft. ", -4],
    ["30 m", -4],
    ["50 * 2", -4],
    ["", -2],
    ["see text", -2],
    ["100 cubits", -2],
  ])("%j is %d at 30 ft", async (value, attack) => {
    const table = await duel([missile("Bow", 0, { range: { units: "ft", value } })], { b: { at: [30, 0, 0] } });
    expect(await use(table)).toMatchObject({ outcome: "done", attack });
    expect(waterPart(table.gm).includes("cannot be read")).toBe(attack === -2);
  });
});

describe("a shot", () => {
  it("shows real and counted range in the table's units", async () => {
    const table = await duel([BOW], { b: { at: [9, 0, 0] }, scenario: { scene: { units: "m", gridDistance: 1.5 } } });
    await use(table);
    expect(waterPart(table.gm)).toContain("9 m away, 9 m of it water: counts as 36 m");
  });

  it("is measured to the nearest square of a big creature, upwards too", async () => {
    const table = await duel([BOW], { b: { size: "huge", at: [0, 0, -40] } });
    expect(await use(table)).toMatchObject({ attack: -4 });
    expect(waterPart(table.gm)).toContain("30 ft away");
  });

  it("is not charged for an air pocket on the way", async () => {
    const table = await duel([BOW], { b: { at: [60, 0, 0] }, scenario: { regions: [{ type: "dry", x: [10, 50] }] } });
    await use(table);
    expect(waterPart(table.gm)).toContain("60 ft away, 20 ft of it water: counts as 120 ft");
  });

  it("takes its distance from the dialog when nothing is targeted", async () => {
    const table = await duel([BOW]);
    expect(await use(table, { targets: [], dialog: { [`${ID}-distance`]: "55" } })).toMatchObject({ attack: -6 });
  });

  it("gives each other target its own total", async () => {
    const table = await open({ tokens: { a: { items: [BOW] }, b: { at: [10, 0, 0] }, c: { at: [60, 0, 0] } } });
    expect(await use(table, { targets: ["b", "c"] })).toMatchObject({ attack: -6 });
    expect(textOf(lastCard(table.gm).querySelector(`[data-uw-target="${table.token("b").uuid}"]`))).toContain(
      "attack total 8",
    );
  });

  it("that is refused can be overruled, and is then paid for", async () => {
    const table = await duel([{ ...JAVELIN, system: { ...JAVELIN.system, uses: { per: "single" } } }], {
      scenario: { ruleset: "core" },
    });
    expect(await use(table)).toMatchObject({ outcome: "refused", spent: false });
    expect(await table.step({ do: "overrule" })).toMatchObject({
      outcome: "done",
      spent: true,
      attack: 0,
      listed: ["b"],
    });
  });
});

describe("from the bank", () => {
  const bank = (items, options) =>
    duel(items, { a: { at: [15, 0, 0] }, b: { at: [20, 0, -5] }, scenario: { ...LAKE, options } });

  it("PF1's card shows the target's AC with its cover", async () => {
    const table = await bank([SPEAR]);
    await use(table);
    expect(textOf(lastCard(table.gm).querySelector(".ac .normal .value"))).toBe("14");
  });

  it("the Reflex bonus reaches a save against an attack", async () => {
    const table = await bank([weapon("Trident", ["piercing"], { save: { type: "ref", dc: "12" } })]);
    await use(table);
    expect(await table.step({ do: "save", who: "b" })).toEqual({ bonus: 2 });
  });

  it("pure mundane fire does nothing at all", async () => {
    const table = await bank([weapon("Brand", ["fire"])]);
    expect(await use(table)).toMatchObject({ damage: 0, nonlethal: false });
  });

  it("a Core fireball is refused before any check, and leaves no template", async () => {
    const table = await duel([FIREBALL], {
      a: { at: [30, 0, -10] },
      b: { at: [0, 0, 0] },
      scenario: { ...LAKE, ruleset: "core" },
    });
    expect(await use(table)).toMatchObject({ outcome: "refused", spent: false, checks: [] });
    expect(table.gm.game.scenes.active.templates.size).toBe(0);
  });
});

it("adds nothing to a card, and writes nothing, on dry land", async () => {
  const table = await duel([SWORD], { scenario: { scene: { underwater: false } } });
  const { counters } = table.world;
  const before = counters.writes;
  await useItem(table, "a", { targets: ["b"] });
  expect(counters.writes - before).toBe(1);
  expect(JSON.stringify(table.world.snapshot().ChatMessage)).not.toContain(ID);
});
