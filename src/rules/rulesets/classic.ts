import type { Ruleset } from "../topics";

export const CLASSIC: Ruleset = {
  swimming: {
    dc: { calm: 10, rough: 10, stormy: 10 },
    allowsStrength: true,
    poundsPerPenalty: 5,
    aidedSwimFreely: true,
  },
  defence: { halfDexterityBelowRanks: 5, blocksShields: true },
  melee: {
    steady: { piercing: { attack: 0 }, slashing: { attack: -3 }, bludgeoning: { attack: -6 } },
    aidedAreExempt: true,
    mayPenaliseDamage: true,
  },
  ranged: {
    drag: { waterCountsAs: 2 },
    // As written, though it is often the worse of the two.
    aidedDrag: { waterCountsAs: 1, perSquareOfWater: -2 },
    pointBlankWithin: 15,
    farShotShare: 1 / 2,
    shortensMaximum: true,
  },
  fire: { spells: "refused" },
  casting: { silencesAirBreathers: true },
  energy: { spreading: ["electricity", "acid"], sonicFactor: 2, lightFactor: 1 / 2 },
  skills: {
    changes: {
      disableDevice: { general: { bonus: -2, unless: "eyeProtection" } },
      nature: { general: { bonus: -4 } },
      survival: { general: { bonus: -4 }, direction: { bonus: -5 }, track: { dcIncrease: 20 } },
      perception: { see: { perSquare: -1 }, hear: { bonus: 4 }, locate: { bonus: -4 }, search: { within: 5 } },
    },
    tumbling: { trainedRanks: 5, trained: 2, untrained: -2, driftMargin: 5, driftFormula: "2d10" },
  },
  sight: { factors: { salt: 1 / 2, fresh: 1 } },
  position: { advantageMargin: 5, bonus: 1, shift: 5 },
  corrosion: { baseDc: 10 },
};
