import { expect, test } from "vitest";
import { open, SWORD } from "./support.js";

test.each([
  ["(min(10, @cl))d6[fire] + -2[cold]", 28],
  ["sizeRoll(1, 8, 5)", 12],
  ["-floor(@cl / 2) * 3 + @missing", -6],
  ["ifelse(gte(@cl, 5), 2d4kh, 0)", 4],
])("%s rolls %i at most", async (formula, total) => {
  const { gm } = await open();
  const roll = await new gm.Roll(formula, { cl: 5 }).evaluate();
  expect(gm.Roll.fromJSON(JSON.stringify(roll)).total).toBe(total);
});

test("a condition's AC penalty misses CMD, and losing Dex to AC leaves it in CMD", async () => {
  const { table } = await open({ a: { dex: 16, statuses: ["stunned"] } });
  const { ac, cmd } = table.token("a").actor.system.attributes;
  expect([ac.normal.total, cmd.total]).toEqual([8, 13]);
});

test("the preparation hooks see an unfinished actor", async () => {
  const race = { name: "Merfolk", type: "race", system: { creatureSubtypes: ["aquatic"] } };
  const { table, player } = await open({ a: { dex: 16, swim: 30, items: [race] } });
  const seen = [];
  player.Hooks.on("pf1AddDefaultChanges", ({ system }) =>
    seen.push(system.attributes.speed.swim.total, system.traits.creatureSubtypes.total),
  );
  player.Hooks.on("pf1PrepareDerivedActorData", ({ system }) => seen.push(system.attributes.ac.normal.total));
  const { actor } = table.token("a");
  actor.reset();
  expect(seen).toEqual([0, undefined, 10]);
  expect([actor.system.traits.creatureSubtypes.total, actor.system.skills.swm.mod]).toEqual([new Set(["aquatic"]), 8]);
});

test("a status that the HUD does not list breaks it", async () => {
  const { table, gm } = await open();
  const token = table.token("b");
  await token.actor.createEmbeddedDocuments("ActiveEffect", [{ statuses: ["leftOver"] }]);
  await expect(gm.canvas.hud.token.bind(token.object)).rejects.toThrow(TypeError);
});

test("a critical hit's rolls hold only the extra, and a skipped dialog is a full attack", async () => {
  const { table, world } = await open({ a: { bab: 6, str: 12 } });
  world.rollDie = (faces) => faces;
  const { shared } = await table.token("a").actor.items.getName("Sword").use();
  const { damage, critDamage } = shared.chatAttacks[0];
  expect([shared.chatAttacks.length, damage.total, critDamage.total, critDamage.rolls.length]).toEqual([2, 9, 27, 2]);
  expect(damage.rolls[0].options.damageType).toEqual(["slashing"]);
  expect(shared.scriptData).toBe(shared);
});

test("Apply takes its amount from the button and its damage reduction from the rolls", async () => {
  const { table, gm } = await open();
  const { actor, object } = table.token("b");
  await actor.update({ "system.traits.dr.value": [{ amount: 5, types: ["piercing"] }] });
  await table.step({ do: "use", who: "a", targets: ["b"] });
  const { id } = gm.game.messages.contents.at(-1);
  expect([table.gm, table.clientOf("a")].map((client) => Boolean(client.cardOf(id).querySelector(".ac")))).toEqual([
    true,
    false,
  ]);
  object.control();
  const button = table.gm.cardOf(id).querySelector("[data-action=applyDamage]");
  await table.finish(button.dispatchEvent(new table.world.window.MouseEvent("click", { shiftKey: true })));
  expect(actor.system.attributes.hp.value).toBe(17);
});

test("a check without a message gives data whose rolls are text", async () => {
  const { table } = await open({ a: { name: "Old Woman", actorName: "Hag" } });
  const data = await table.token("a").actor.rollSkill("swm", { chatMessage: false, flavor: "mine" });
  expect([typeof data.rolls[0], data.speaker.alias]).toEqual(["string", "Hag"]);
  expect(data.content).not.toContain("mine");
});

test("Roll Bonuses adds its range penalty and refuses a shot past the last increment", async () => {
  const thrown = {
    ...SWORD.system.actions[0],
    actionType: "twak",
    range: { units: "ft", value: "10", maxIncrements: 2 },
  };
  const items = [{ ...SWORD, system: { actions: [thrown] } }];
  const tokens = { c: { npc: true, at: [25, 0, 0] } };
  const { table, gm } = await open({ modules: ["ckl-roll-bonuses"], a: { items }, b: { at: [15, 0, 0] }, tokens });
  expect(await table.step({ do: "use", who: "a", targets: ["b"] })).toMatchObject({ attack: 0, damage: 8 });
  expect(gm.game.messages.contents[0].systemRolls.attacks[0].attack.bonus).toBe(-2);
  expect(await table.step({ do: "use", who: "a", targets: ["c"] })).toMatchObject({ outcome: "refused" });
});

test("Sequential Attacks posts a card for each attack", async () => {
  const settings = { "pf1-sequential-attacks.sequentialAttacks": true };
  const { table, gm, player } = await open({
    modules: ["pf1-sequential-attacks", "nevelas-automation-suite"],
    settings,
    a: { bab: 6 },
  });
  const use = table.token("a").actor.items.getName("Sword").use({ skipDialog: false });
  await table.world.settle();
  player.document.querySelector("[name=attack_full]").click();
  await table.finish(use);
  expect(gm.game.messages.map(({ systemRolls }) => systemRolls.attacks[0].attack.bonus)).toEqual([6, 1]);
});
