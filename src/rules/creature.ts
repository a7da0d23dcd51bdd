/** What a creature can have. An item may grant each, and the GM may force each on or off. */
export const CREATURE_TRAITS = [
  "freedom",
  "freeSwim",
  "native",
  "breathesWater",
  "breathesSaltWater",
  "airSupply",
  "airBubble",
  "noBreath",
  "waterWalk",
  "swimPackage",
  "sharkSwim",
  "strongLungs",
  "holdBreath",
  "holdBreathMinutes",
  "holdBreathTalent",
  "deepBreath",
  "seaLungs",
  "endurance",
  "meleeUnhindered",
  "heavyBlows",
  "aquaticCombatant",
  "aquadynamicFocus",
  "swimUnlock",
  "farShot",
  "eyeProtection",
  "flameLight",
  "magicLight",
] as const;

/** What is true of an item itself, whoever carries it. */
export const ITEM_TRAITS = ["underwaterCrossbow", "seaborne", "waterproof", "waxed"] as const;

export type CreatureTrait = (typeof CREATURE_TRAITS)[number];
export type ItemTrait = (typeof ITEM_TRAITS)[number];
export type Trait = CreatureTrait | ItemTrait;

export interface Creature {
  /** 0 is Fine, 4 Medium, 8 Colossal. */
  size: number;
  /** No player owns it. */
  isNpc: boolean;
  traits: ReadonlySet<CreatureTrait>;
  /** How many times it has taken the Hold Breath talent. */
  breathTalents: number;
  /** PF1's condition ids. */
  statuses: ReadonlySet<string>;
  flying: boolean;
  landSpeed: number;
  swimSpeed: number;
  /** Null without a Constitution score. */
  constitution: number | null;
  carriedWeight: number;
  swimRanks: number;
  acrobaticsRanks: number;
}

/** What a sheet records, before the GM's corrections. */
export interface TraitEvidence {
  granted: ReadonlySet<CreatureTrait>;
  /** Creature types and subtypes, in lower case. */
  kinds: ReadonlySet<string>;
  isNpc: boolean;
  baseSwimSpeed: number;
}

export type TraitOverrides = Partial<Record<Trait, boolean | null>>;

export const MEDIUM = 4;
const HEIGHTS = [0.5, 1, 2, 3, 5, 10, 15, 20, 30];
const UNCONSCIOUS = ["unconscious", "dying", "stable"];
const HELPLESS = [...UNCONSCIOUS, "helpless", "paralyzed", "petrified", "sleep", "stunned", "dead"];

export const heightOf = ({ size }: Creature): number => HEIGHTS[Math.min(Math.max(size, 0), HEIGHTS.length - 1)] ?? 5;

/** The weight that holds a creature to the bottom. */
export const ballastFor = ({ size }: Creature): number => 16 * 2 ** (size - MEDIUM);

export const isDead = ({ statuses }: Creature): boolean => statuses.has("dead");
export const isUnconscious = ({ statuses }: Creature): boolean => UNCONSCIOUS.some((id) => statuses.has(id));
export const isHelpless = ({ statuses }: Creature): boolean => HELPLESS.some((id) => statuses.has(id));

/** Adds the traits that follow from others. A forced trait is settled before anything follows from it. */
export function inferTraits(evidence: TraitEvidence, overrides: TraitOverrides): Set<CreatureTrait> {
  const traits = new Set(CREATURE_TRAITS.filter((trait) => overrides[trait] ?? evidence.granted.has(trait)));
  const is = (...kinds: string[]) => kinds.some((kind) => evidence.kinds.has(kind));
  const infer = (trait: CreatureTrait, follows: boolean) => {
    if (follows && overrides[trait] !== false) traits.add(trait);
  };

  infer("freedom", is("incorporeal"));
  infer("native", is("aquatic", "water"));
  infer("breathesWater", traits.has("native"));
  infer("noBreath", is("undead", "construct", "elemental"));
  // Many bestiary sheets record no subtype: a born swimmer that does not hold its breath must be a fish.
  const holdsBreath = traits.has("holdBreath") || traits.has("holdBreathMinutes");
  const isFish = evidence.isNpc && evidence.baseSwimSpeed > 0 && !holdsBreath && overrides.breathesWater !== false;
  infer("airSupply", traits.has("airBubble") || (isFish && !traits.has("breathesWater")));
  return traits;
}
