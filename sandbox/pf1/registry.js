import { Collection } from "../foundry/utils.js";

const words = (text) => text.split(" ");
const CONDITIONS = words(
  "bleed blind confused cowering dazed dazzled dead deaf disabled dying entangled exhausted fatigued flatFooted " +
    "frightened grappled helpless incorporeal invisible nauseated panicked paralyzed petrified pinned prone shaken " +
    "sickened sleep squeezing stable staggered stunned unconscious burrow fly hover swim",
);
const LOSE_DEX = words(
  "blind cowering dying flatFooted helpless paralyzed petrified pinned sleep stable stunned unconscious",
);
const TRACKS = {
  dying: words("dead disabled dying stable"),
  movement: words("burrow fly hover swim"),
  fear: words("shaken frightened panicked"),
  lethargy: words("fatigued exhausted"),
};
const SECONDARY = {
  ...{ paralyzed: ["helpless"], unconscious: ["helpless"], disabled: ["staggered"] },
  ...{ sleep: ["helpless", "unconscious"], petrified: ["helpless", "unconscious"] },
};
const rattled = { attack: -2, allSavingThrows: -2, skills: -2, allChecks: -2 };
const PENALTIES = {
  ...{ grappled: { dexPen: -4, attack: -2 }, entangled: { dexPen: -4, attack: -2 }, dazzled: { attack: -1 } },
  ...{ blind: { ac: -2 }, cowering: { ac: -2 }, stunned: { ac: -2 }, pinned: { ac: -4 } },
  ...{ fatigued: { strPen: -2, dexPen: -2 }, exhausted: { strPen: -6, dexPen: -6 } },
  ...{ shaken: rattled, frightened: rattled, panicked: rattled, sickened: { ...rattled, wdamage: -2 } },
};
const DAMAGE_TYPES = {
  physical: words("slashing piercing bludgeoning"),
  energy: words("fire cold electric acid sonic"),
  misc: words("untyped force negative positive precision nonlethal areaOfEffect"),
};
const titleOf = (id) => id[0].toUpperCase() + id.slice(1);

class Conditions extends Collection {
  /** Ids are global, not prefixed by the module's. */
  register(namespace, id, { mechanics, statuses, hud, ...data }) {
    if (this.has(id)) throw new Error(`The condition ${id} is already registered`);
    if (!data.texture || data.journal === "") throw new Error(`The condition ${id} is not valid`);
    this.set(id, {
      ...{ id, namespace, track: null, ...data, statuses: new Set(statuses), hud: { show: true, ...hud } },
      mechanics: { changes: mechanics?.changes ?? [], flags: new Set(mechanics?.flags) },
    });
  }
}

/** PF1 builds `CONFIG.statusEffects` once, during `init`: a condition registered later is not in the HUD. */
export function createRegistries({ pf1, CONFIG, Hooks, game }) {
  const damageTypes = new Collection();
  for (const [category, ids] of Object.entries(DAMAGE_TYPES)) {
    for (const id of ids) {
      const isModifier = ["precision", "nonlethal", "areaOfEffect"].includes(id);
      const kind = { isPhysical: category === "physical", isEnergy: category === "energy", isModifier };
      damageTypes.set(id, { id, name: titleOf(id), category, ...kind });
    }
  }

  const conditions = new Conditions();
  for (const id of CONDITIONS) {
    const changes = Object.entries(PENALTIES[id] ?? {}).map(([target, value]) => ({ target, formula: String(value) }));
    conditions.register("pf1", id, {
      ...{ name: titleOf(id), texture: `systems/pf1/icons/conditions/${id}.svg`, statuses: SECONDARY[id] },
      track: Object.keys(TRACKS).find((track) => TRACKS[track].includes(id)) ?? null,
      mechanics: { changes, flags: LOSE_DEX.includes(id) ? ["loseDexToAC"] : [] },
    });
  }

  pf1.registry = { damageTypes, conditions };
  Hooks.callAll("pf1RegisterDamageTypes", damageTypes);
  Hooks.callAll("pf1RegisterConditions", conditions);
  CONFIG.statusEffects = conditions.map(({ id, name, texture, hud }) => ({ id, name, img: texture, hud: hud.show }));
  Hooks.once("i18nInit", () =>
    conditions.forEach((condition) => (condition.name = game.i18n.localize(condition.name))),
  );
}
