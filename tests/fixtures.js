// Small PF1 items in their stored shape, for tests that play through the built module.
import { onTestFinished } from "vitest";
import { openScenario } from "../sandbox/node.js";

const part = (formula, ...types) => ({ formula, types });

export function weapon(name, types, action = {}, system = {}) {
  const attack = {
    name: "Attack",
    actionType: "mwak",
    activation: { type: "attack" },
    ability: { attack: "str", damage: "str", critRange: 20, critMult: 2 },
    range: { units: "melee" },
    damage: { parts: [part("1d8", ...types)] },
    ...action,
  };
  return { name, type: "weapon", system: { equipped: true, actions: [attack], ...system } };
}

export function missile(name, increment, action = {}, system = {}) {
  const shot = {
    actionType: "rwak",
    ability: { attack: "dex", critRange: 20, critMult: 2 },
    range: { units: "ft", value: String(increment), maxIncrements: 10 },
  };
  return weapon(name, ["piercing"], { ...shot, ...action }, system);
}

/** `components` holds the letters v, s and m. A null `action` makes a spell with no actions. */
export function spell(name, level, components, action = {}, system = {}) {
  const [verbal, somatic, material] = [..."vsm"].map((letter) => components.includes(letter));
  const cast = { name: "Cast", actionType: "spellsave", activation: { type: "standard" }, ...action };
  return {
    name,
    type: "spell",
    system: { level, components: { verbal, somatic, material }, actions: action ? [cast] : [], ...system },
  };
}

export const buff = (name, system = {}) => ({
  name,
  type: "buff",
  system: { subType: "spell", active: true, ...system },
});
export const feat = (name, system = {}) => ({ name, type: "feat", system: { subType: "feat", ...system } });
export const gear = (name, system = {}) => ({
  name,
  type: "equipment",
  system: { subType: "wondrous", equipped: true, ...system },
});
export const damage = (formula, ...types) => ({ damage: { parts: [part(formula, ...types)] } });

export const SWORD = weapon("Sword", ["slashing"]);
export const SPEAR = weapon("Spear", ["piercing"]);
export const MACE = weapon("Mace", ["bludgeoning"]);
export const BOW = missile("Bow", 100, { ammo: { type: "arrow" } });
export const JAVELIN = missile("Javelin", 30, { actionType: "twak" });
export const BOLT = spell("Bolt", 3, "vs", damage("2d6", "force"));
export const FIREBALL = spell(
  "Fireball",
  3,
  "vsm",
  {
    ...damage("5d6", "fire"),
    save: { type: "ref" },
    range: { units: "long" },
    measureTemplate: { type: "circle", size: "20" },
  },
  { descriptors: ["fire"] },
);

/** A shore at x = 20, with a lake 60 ft deep beyond it. */
export const LAKE = { scene: { underwater: false }, regions: [{ type: "water", x: [20, 300], top: 0, bottom: -60 }] };

/** A table that is closed when the test ends. */
export async function open(scenario, options) {
  const table = await openScenario(scenario, options);
  onTestFinished(() => table.world.close());
  return table;
}

export const apiOf = (client) => client.game.modules.get("pf1-underwater").api;
