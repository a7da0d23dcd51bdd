// Plain facts for the rules, with defaults: a Medium swimmer with a sword, in open water.
import { resolveRules } from "../../src/rules/ruleset";
import { DEFAULT_OPTIONS } from "../../src/rules/options";
import { describeSwimmer } from "../../src/rules/swimmer";
import { OPEN_WATER } from "../../src/rules/water";

export const SEED = { seed: 20270102, numRuns: 300 };

export const rulesOf = (preset, options = {}, topics = {}) =>
  resolveRules(preset, topics, { ...DEFAULT_OPTIONS, ...options });

export const water = (changes) => ({ ...OPEN_WATER, ...changes });

export function creature({ traits = [], statuses = [], ...changes } = {}) {
  return {
    ...{ size: 4, isNpc: false, breathTalents: 0, flying: false, landSpeed: 30, swimSpeed: 0, constitution: 10 },
    ...{ carriedWeight: 0, swimRanks: 0, acrobaticsRanks: 0, traits: new Set(traits), statuses: new Set(statuses) },
    ...changes,
  };
}

export function swimmer(sheet, at = {}, preset = "spheres") {
  return describeSwimmer(creature(sheet), { water: OPEN_WATER, elevation: 0, ...at }, rulesOf(preset).swimming);
}

export const weapon = (changes) => ({
  ...{ delivery: "melee", kinds: ["slashing"], isNatural: false, isUnarmed: false, isShield: false },
  ...{ hasWeaponFocus: () => false, increment: null, incrementInAir: null, farShot: false, pointBlankShot: false },
  ...changes,
});

export const bow = (increment, changes) =>
  weapon({ delivery: "projectile", increment, incrementInAir: increment, ...changes });

export const spell = (changes) => ({
  source: "spell",
  level: 3,
  casterLevel: 7,
  components: [],
  descriptors: [],
  area: "none",
  ...changes,
});

export function attempt({ itemTraits = [], ...changes } = {}) {
  return {
    ...{
      user: swimmer(),
      offBalance: false,
      hasAttackRoll: true,
      isMelee: true,
      isManeuver: false,
      allowsReflex: false,
    },
    ...{ itemTraits: new Set(itemTraits), weapon: null, spell: null, fire: null, identified: true },
    ...changes,
  };
}

export const target = (distance, changes) => ({
  ...{ id: "t", immersion: "submerged", offBalance: false, canTakeCover: true, distance, water: distance },
  ...changes,
});
