// PF1's tables, as far as they are used. Labels are already English.

const words = (text) => text.split(" ");
const labelled = (text) => Object.fromEntries(words(text).map((id) => [id, id]));

export const ABILITIES = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};
export const SAVES = { fort: "Fortitude", ref: "Reflex", will: "Will" };
export const SPEEDS = words("land climb swim burrow fly");
export const SENSES = words("dv ts bs bse ls tr sc");
export const BOOKS = words("primary secondary tertiary spelllike");
export const SIZES = words("fine dim tiny sm med lg huge grg col");
export const SIZE_MODIFIERS = [8, 4, 2, 1, 0, -1, -2, -4, -8];
export const SIZE_SQUARES = [1, 1, 1, 1, 1, 2, 3, 4, 6];
export const STACKING = words("untyped untypedPerm dodge racial circumstance");

export const SKILLS_BY_ABILITY = {
  str: words("clm swm"),
  dex: words("acr dev esc fly rid slt ste"),
  int: words("apr art crf kar kdu ken kge khi klo kna kno kpl kre lin lor spl"),
  wis: words("hea per pro sen sur"),
  cha: words("blf dip dis han int prf umd"),
};

const SKILL_NAMES = {
  acr: "Acrobatics",
  clm: "Climb",
  dev: "Disable Device",
  kna: "Knowledge (Nature)",
  per: "Perception",
  ste: "Stealth",
  sur: "Survival",
  swm: "Swim",
};

export const createConfig = () => ({
  abilities: ABILITIES,
  savingThrows: SAVES,
  skills: { ...labelled(Object.values(SKILLS_BY_ABILITY).flat().join(" ")), ...SKILL_NAMES },
  sizeChart: labelled(SIZES.join(" ")),
  stackingBonusTypes: STACKING,
  measureUnitsShort: { ft: "ft", mi: "mi", m: "m", km: "km" },
  creatureTypes: labelled(
    "aberration animal construct dragon fey humanoid magicalBeast monstrousHumanoid ooze outsider plant undead vermin",
  ),
  creatureSubtypes: labelled(
    "air aquatic cold earth elemental evil extraplanar fire good human incorporeal native swarm water",
  ),
  spellDescriptors: labelled(
    "acid air cold darkness death earth electricity evil fear fire force good light mindAffecting sonic water",
  ),
  weaponGroups: labelled(
    "axes bladesHeavy bladesLight bows close crossbows double firearms flails hammers monk natural polearms siegeEngines spears thrown tribal",
  ),
  // The names are PF1's; the colours are the stand-in's.
  tokenRuler: {
    grid: Object.fromEntries(
      Object.entries({
        start: 0x888888,
        step: 0x88ffff,
        move: 0x00cc44,
        move2: 0xffdd00,
        move3: 0xffaa00,
        run: 0xff8800,
        run2: 0xff6600,
        exceed: 0xdd0000,
        immobile: 0x440000,
      }).map(([name, color]) => [name, { color, alpha: 0.5 }]),
    ),
  },
});

/** A stored list of traits, as a prepared document has it. A string that is not a known key is custom. */
export function prepareTrait(stored, known = {}) {
  const base = Array.isArray(stored) ? stored : [];
  const [standard, custom] = [true, false].map((wanted) => new Set(base.filter((id) => id in known === wanted)));
  return { base, standard, custom, total: new Set(base), names: base };
}
