import { fullSquares, SQUARE, TOLERANCE } from "./distance";
import type { Swimmer } from "./swimmer";
import type { SwimmingRule } from "./swimming";

/** Feet for one move action, and for a full round (null if not limited). */
export interface Pace {
  move: number;
  fullRound: number | null;
}

/** Part of a path. Its pace is null on dry ground. */
export interface Stretch {
  feet: number;
  pace: Pace | null;
}

/** What a path uses up. Each figure is 1 when the allowance is exactly spent. */
export interface Effort {
  ofMove: number;
  ofRound: number;
  /** Some of the path is in water. */
  wet: boolean;
  /** Some of the path is at a pace that has a limit. */
  limited: boolean;
  /** Feet of water still to be had for nothing. */
  shift: number;
}

export type Reach = "move" | "fullRound" | "run" | "beyond";

export const startOfTurn = (shift = 0): Effort => ({ ofMove: 0, ofRound: 0, wet: false, limited: false, shift });

const SWIMMING_SHARE = 1 / 4;

export function paceOf(swimmer: Swimmer, rule: SwimmingRule | null): Pace | null {
  if (!rule || !swimmer.inWater) return null;
  const { landSpeed, swimSpeed, traits } = swimmer.creature;
  const atShare = (share: number) => ({
    move: fullSquares(landSpeed * share) * SQUARE,
    fullRound: Math.max(fullSquares(landSpeed * share * 2), landSpeed > 0 ? 1 : 0) * SQUARE,
  });

  if (swimmer.footing === "floundering") return { move: 0, fullRound: swimmer.carried ? null : 0 };
  if (swimmer.footing === "freedom" || (swimmer.aided && rule.aidedSwimFreely)) {
    return { move: Math.max(landSpeed, swimSpeed), fullRound: null };
  }
  if (swimmer.footing === "swimSpeed") return { move: swimSpeed, fullRound: null };
  if (swimmer.footing === "braced") return swimmer.carried ? { ...atShare(1 / 2), fullRound: null } : atShare(1 / 2);
  if (traits.has("sharkSwim")) return atShare(1);
  return atShare(traits.has("swimPackage") ? 1 / 2 : SWIMMING_SHARE);
}

/**
 * What one foot costs on the ruler, in feet of land movement, so that a full round always comes to twice land speed.
 * A creature that cannot move is priced as a swimmer: an infinite cost would cut the path before its due check runs.
 */
export function costFactor(pace: Pace | null, landSpeed: number): number {
  if (!pace || pace.fullRound === null) return 1;
  return pace.fullRound > 0 ? (2 * landSpeed) / pace.fullRound : 1 / SWIMMING_SHARE;
}

export function addEffort(before: Effort, stretches: readonly Stretch[], landSpeed: number): Effort {
  const effort = { ...before };
  for (const { feet: length, pace } of stretches) {
    const free = pace ? Math.min(effort.shift, length) : 0;
    const feet = length - free;
    effort.shift -= free;
    effort.wet ||= pace !== null;
    if (feet <= TOLERANCE) continue;
    const move = pace?.move ?? landSpeed;
    effort.ofMove += feet / move;
    effort.ofRound += feet / (pace?.fullRound ?? 2 * (move || SQUARE));
    effort.limited ||= pace !== null && pace.fullRound !== null;
  }
  return effort;
}

export function reachOf({ ofMove, ofRound, limited }: Effort): Reach {
  const isWithin = (share: number) => share <= 1 + 1e-6;
  if (isWithin(ofMove)) return "move";
  if (isWithin(ofRound)) return "fullRound";
  return limited ? "beyond" : "run";
}
