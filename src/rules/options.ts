export const MOVEMENT_LIMITS = ["warn", "refuse", "off"] as const;

export interface TableOptions {
  naturalAttacksExempt: boolean;
  movementLimit: (typeof MOVEMENT_LIMITS)[number];
  coverAgainstAreas: boolean;
  fireNeedsWaterproofing: boolean;
  classicDamagePenalty: boolean;
  spreadRadius: number;
}

export const DEFAULT_OPTIONS: TableOptions = {
  naturalAttacksExempt: false,
  movementLimit: "warn",
  coverAgainstAreas: false,
  fireNeedsWaterproofing: false,
  classicDamagePenalty: false,
  spreadRadius: 10,
};
