import { expect, test } from "vitest";
import { seededDelay } from "../../sandbox/node.js";
import { open } from "./support.js";

test("a player cannot write to what they do not own", async () => {
  const { table, world, player } = await open();
  const foe = table.token("b", table.clientOf("a"));
  await expect(foe.update({ hidden: true })).rejects.toThrow("lacks permission");
  await expect(foe.actor.setCondition("prone", true)).rejects.toThrow("lacks permission");
  await expect(player.game.settings.set("pf1", "units", "metric")).rejects.toThrow("lacks permission");
  expect(world.server.refusals).toHaveLength(3);
});

test("writes are diffed, lose what JSON loses, and delete by -=", async () => {
  const { table, world } = await open();
  const token = table.token("a");
  await token.update({ "flags.world": { far: Infinity, gone: 1 } });
  await token.unsetFlag("world", "gone");
  const { writes } = world.counters;
  expect(await token.update({ "flags.world.far": null })).toBeUndefined();
  expect(world.counters.writes).toBe(writes);
  expect(table.token("a", table.gm).flags.world).toEqual({ far: null });
});

test("of two creates with one id the second fails, and two setCondition calls make two effects", async () => {
  const { table } = await open();
  const actors = [table.token("a").actor, table.token("a", table.gm).actor];
  const create = (actor) => actor.createEmbeddedDocuments("ActiveEffect", [{ _id: "a".repeat(16) }], { keepId: true });
  const results = await Promise.allSettled(actors.map(create));
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
  await Promise.all(actors.map((actor) => actor.setCondition("prone", true)));
  await table.world.settle();
  expect(actors[0].effects.filter(({ statuses }) => statuses.has("prone"))).toHaveLength(2);
});

test("an unlinked copy inherits from its base actor and keeps its own changes", async () => {
  const { table } = await open({ b: { base: "g" }, tokens: { c: { base: "g", npc: true } } });
  const [b, c] = [table.token("b"), table.token("c")];
  await b.actor.setCondition("prone", true);
  await b.baseActor.setFlag("world", "shared", true);
  expect([b, c].map(({ actor }) => actor.statuses.has("prone"))).toEqual([true, false]);
  expect([b, c].map(({ actor }) => actor.getFlag("world", "shared"))).toEqual([true, true]);
  expect(b.actor.uuid).toBe(`${b.uuid}.Actor.${b.actorId}`);
});

test("with delays, clients overtake each other but each keeps its own order", async () => {
  const orders = new Set();
  for (let seed = 0; seed < 8; seed++) {
    const { world, gm, player } = await open({}, { delay: seededDelay(seed) });
    for (const content of ["1", "2"]) gm.ChatMessage.create({ content });
    for (const content of ["a", "b"]) player.ChatMessage.create({ content });
    await world.settle();
    const [first, second] = [gm, player].map(({ game }) => game.messages.map(({ content }) => content).join(""));
    expect(first).toBe(second);
    expect([first.replace(/\d/g, ""), first.replace(/\D/g, "")]).toEqual(["ab", "12"]);
    orders.add(first);
  }
  expect(orders.size).toBeGreaterThan(1);
});

test("a query reaches a connected user only, and the active owner follows who is connected", async () => {
  const { table, world, gm, player } = await open();
  gm.CONFIG.queries.double = player.CONFIG.queries.double = ({ value }) => value * 2;
  const { actor } = table.token("a", table.gm);
  const owner = actor.activeOwner;
  expect(await owner.query("double", { value: 2 })).toBe(4);
  world.disconnect(table.clientOf("a"));
  await world.settle();
  await expect(owner.query("double", {})).rejects.toThrow("not active");
  expect(actor.activeOwner).toBe(gm.game.user);
});

test("an async hook cannot veto, and its failure is reported by settle", async () => {
  const { world, gm } = await open();
  gm.Hooks.on("preCreateChatMessage", async () => false);
  gm.Hooks.on("createChatMessage", () => Promise.reject(new Error("late")));
  expect(await gm.ChatMessage.create({})).toBeDefined();
  await expect(world.settle()).rejects.toThrow("late");
});

test("unknown settings, keys, templates, flag scopes and wrapper targets throw", async () => {
  const { gm } = await open();
  expect(() => gm.game.settings.get("pf1", "nothing")).toThrow();
  expect(() => gm.game.i18n.localize("PF1.Nothing")).toThrow();
  expect(() => gm.game.user.getFlag("babele", "name")).toThrow();
  expect(() => gm.libWrapper.register("lib-wrapper", "pf1.canvas.TokenPF.prototype.getRadius", () => {})).toThrow();
  await expect(gm.foundry.applications.handlebars.renderTemplate("nothing.hbs")).rejects.toThrow();
});

test("content is enriched, and others see only a placeholder for a private roll", async () => {
  const { table, gm } = await open();
  await gm.ChatMessage.create({ content: "&#91;&#91;1d4]] @UUID[Actor.x]{link}" });
  await table.token("b").actor.rollSkill("swm", { rollMode: "gmroll" });
  const { text } = await table.step({ do: "chat" });
  expect(text).toMatch(/4 link.*Privately rolled/);
  expect(text).not.toContain("Swim");
});
