import { ballastFor, heightOf, isHelpless, type Creature } from "./creature";
import { TOLERANCE } from "./distance";
import type { SwimmingRule } from "./swimming";
import { OPEN_WATER, type Water } from "./water";

export const IMMERSIONS = ["dry", "surface", "submerged"] as const;
export const FOOTINGS = ["freedom", "swimSpeed", "braced", "swimming", "floundering"] as const;

export type Immersion = (typeof IMMERSIONS)[number];
export type Footing = (typeof FOOTINGS)[number];

export const asImmersion = (value: unknown): Immersion | null => IMMERSIONS.find((known) => known === value) ?? null;

/** Where a creature is, and what was chosen or rolled for it. */
export interface Circumstances {
  water: Water | null;
  elevation: number;
  forced?: Immersion;
  /** Braced by choice, against a hull or a wall. */
  braced?: boolean;
  carried?: boolean;
  failedSwim?: boolean;
}

/** A creature as the water finds it. On dry land only `creature`, `immersion` and `hasAir` mean anything. */
export interface Swimmer {
  creature: Creature;
  water: Water;
  immersion: Immersion;
  inWater: boolean;
  submerged: boolean;
  wading: boolean;
  carried: boolean;
  footing: Footing;
  /** Has freedom or breathes water. */
  aided: boolean;
  hasAir: boolean;
}

/** Water shallower than this share of a creature's height does not hinder it. */
const CHEST_DEEP = 0.75;

const depthOf = ({ surface, floor }: Water) => (surface ?? Infinity) - (floor ?? -Infinity);

/** The immersion that position alone gives. */
export function immersionOf(creature: Creature, water: Water | null, elevation: number): Immersion {
  if (!water) return "dry";
  const height = heightOf(creature);
  const feetDown = (water.surface ?? Infinity) - Math.max(elevation, water.floor ?? -Infinity);
  const skims = feetDown <= TOLERANCE && (creature.flying || creature.traits.has("waterWalk"));
  if (feetDown < -TOLERANCE || skims || depthOf(water) < CHEST_DEEP * height - TOLERANCE) return "dry";
  return feetDown >= height - TOLERANCE ? "submerged" : "surface";
}

export function describeSwimmer(creature: Creature, at: Circumstances, rule: SwimmingRule | null): Swimmer {
  const { traits } = creature;
  const water = at.water ?? OPEN_WATER;
  const immersion = at.forced ?? immersionOf(creature, at.water, at.elevation);
  const wading = immersion === "surface" && depthOf(water) < heightOf(creature) - TOLERANCE;
  const onFloor = water.floor !== null && at.elevation <= water.floor + TOLERANCE;
  const weighedDown = onFloor && creature.carriedWeight >= ballastFor(creature);
  const carried = at.carried ?? false;
  const free = traits.has("freedom") || traits.has("freeSwim");
  const breathesWater =
    water.breathable || traits.has("breathesWater") || (water.kind === "salt" && traits.has("breathesSaltWater"));
  const aided = free || breathesWater;
  const needsNoAir = traits.has("airSupply") || traits.has("noBreath") || creature.constitution === null;

  function footing(): Footing {
    if (free) return "freedom";
    if (creature.swimSpeed > 0) return "swimSpeed";
    if (isHelpless(creature)) return "floundering";
    if (wading || weighedDown || carried || at.braced) return "braced";
    return at.failedSwim && !(aided && rule?.aidedSwimFreely) ? "floundering" : "swimming";
  }

  return {
    creature,
    water,
    immersion,
    inWater: immersion !== "dry",
    submerged: immersion === "submerged",
    wading,
    carried,
    footing: footing(),
    aided,
    hasAir: immersion !== "submerged" || breathesWater || needsNoAir,
  };
}

/** The elevation at which a line of fire ends: the body's centre, or just above the water for a floating creature. */
export function aimElevation({ creature, water, immersion }: Swimmer, elevation: number): number {
  const half = heightOf(creature) / 2;
  if (water.surface === null) return elevation + half;
  if (immersion === "surface") return water.surface;
  // The bounds keep a token whose state is forced on its own side of the surface.
  if (immersion === "dry") return Math.max(elevation + half, water.surface);
  return Math.min(elevation + half, water.surface - half);
}
