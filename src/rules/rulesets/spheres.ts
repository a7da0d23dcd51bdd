import { WATER_DCS } from "../swimming";
import type { Ruleset } from "../topics";

const FLAILING = { attack: -2, halved: true };

export const SPHERES: Ruleset = {
  swimming: { dc: WATER_DCS, sinkMargin: 5 },
  defence: { offBalance: { causes: ["floundering", "helpless", "grapple"], armourClass: -2, attackersGet: 0 } },
  melee: {
    steady: { piercing: { attack: 0 }, slashing: { attack: -2 }, bludgeoning: { attack: -2 } },
    floundering: { piercing: FLAILING, slashing: FLAILING, bludgeoning: FLAILING },
  },
  ranged: { drag: { waterCountsAs: 4, flat: -2 }, hindersWetShooter: true, crossbowIncrement: "asInAir" },
  cover: {
    surface: { armourClass: 2, reflex: 1, missChance: 0 },
    submerged: { armourClass: 4, reflex: 2, missChance: 20 },
  },
  fire: { steams: true, spells: "steam" },
  casting: { breathless: "verbal", needsSteadyHands: true },
};
