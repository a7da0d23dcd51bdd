import type { DamageScale } from "./use";

/** One rolled part of a hit. `physical` includes precision damage and bonuses of no type. */
export interface DamagePart {
  nature: "physical" | "fire" | "other";
  amount: number;
}

/**
 * The new amount of each part. List a critical hit's extra parts after the normal ones: running totals are scaled and
 * rounded down, so the normal hit and the whole critical hit are each rounded once.
 */
export function scaleDamage(parts: readonly DamagePart[], { of, factor }: DamageScale): DamagePart[] {
  let raw = 0;
  let scaled = 0;
  return parts.map((part) => {
    if (of !== "all" && of !== part.nature) return part;
    raw += part.amount;
    const amount = Math.floor(raw * factor) - scaled;
    scaled += amount;
    return { ...part, amount };
  });
}

/** A hit reduced below 1 deals 1 nonlethal, unless it was nothing but fire that the water put out. */
export function dealsNothing(parts: readonly DamagePart[], scales: readonly DamageScale[]): boolean {
  return parts.every((part) => scales.some(({ of, factor }) => factor === 0 && of === part.nature));
}
