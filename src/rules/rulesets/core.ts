import { WATER_DCS } from "../swimming";
import type { Ruleset } from "../topics";

const HAMPERED = { attack: -2, halved: true };

export const CORE: Ruleset = {
  swimming: { dc: WATER_DCS, sinkMargin: 5 },
  defence: { offBalance: { causes: ["floundering"], armourClass: 0, attackersGet: 2 } },
  melee: {
    steady: { piercing: { attack: 0 }, slashing: HAMPERED, bludgeoning: HAMPERED },
    floundering: { piercing: HAMPERED, slashing: HAMPERED, bludgeoning: HAMPERED },
    grapplePenalty: -2,
  },
  ranged: { drag: { waterCountsAs: 1, perSquareOfWater: -2 }, crossbowIncrement: 20, refusesThrown: true },
  cover: { surface: { armourClass: 8, reflex: 4, missChance: 0 }, submerged: "total", freedomIgnores: true },
  fire: { spells: 20, stopsAtSurface: true },
  casting: { breathless: "all" },
  breath: { roundsPerConstitution: 2, baseDc: 10 },
};
