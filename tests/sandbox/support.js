import { onTestFinished } from "vitest";
import { openScenario } from "../../sandbox/node.js";

export const SWORD = {
  name: "Sword",
  type: "weapon",
  system: {
    actions: [
      {
        name: "Attack",
        actionType: "mwak",
        ability: { attack: "str", damage: "str", critMult: 3 },
        extraAttacks: { type: "standard" },
        damage: { parts: [{ formula: "sizeRoll(1, 8, @size)", types: ["slashing"] }] },
      },
    ],
  },
};

/** A table without the module. `a` is a player's linked creature and `b` the GM's unlinked one. */
export async function open({ a, b, ...scenario } = {}, options = {}) {
  const tokens = { a: { items: [SWORD], ...a }, b: { npc: true, at: [5, 0, 0], ...b }, ...scenario.tokens };
  const table = await openScenario({ ...scenario, tokens }, { module: null, ...options });
  onTestFinished(() => table.world.close());
  return { table, world: table.world, gm: table.gm?.globals, player: table.clientOf("a").globals };
}
