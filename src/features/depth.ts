/** Going under and coming up, and the states that a person can set in place of position. */
import { waterOf } from "../host/scene";
import { tokenStore, type TokenPatch } from "../host/stored";
import { readSubject, updateState, type Subject } from "../host/subject";
import { displace, positionOf, swimTo } from "../host/token";
import { tidy } from "../host/units";
import { heightOf } from "../rules/creature";
import { SQUARE } from "../rules/distance";
import type { Immersion } from "../rules/swimmer";

export const forcedImmersion = ({ isForced, swimmer }: Subject): Immersion | null =>
  isForced ? swimmer.immersion : null;

export async function force({ token, isWet }: Subject, immersion: Immersion | null): Promise<void> {
  await updateState(token, { forced: immersion && { immersion, wet: isWet } });
}

export const isBracing = ({ token, state }: Subject): boolean => state.bracedAt === positionOf(token).elevation;

export async function setBracing({ token }: Subject, bracing: boolean): Promise<void> {
  await updateState(token, { bracedAt: bracing ? positionOf(token).elevation : null });
}

export async function setCarried({ token }: Subject, carried: boolean): Promise<void> {
  await updateState(token, { carried: carried || null });
}

/** In scene units: just under the surface, or a square deeper. Null when the floor is in the way. */
function elevationBelow({ token, swimmer: { water, creature, submerged } }: Subject): number | null {
  const scale = waterOf(token.parent);
  if (!scale) return null;
  const now = scale.toFeet(positionOf(token).elevation);
  const goal = submerged || water.surface === null ? now - SQUARE : water.surface - heightOf(creature);
  const reached = Math.max(goal, water.floor ?? -Infinity);
  return reached < now ? scale.toUnits(reached) : null;
}

export function canDive(subject: Subject): boolean {
  return subject.isForced ? subject.swimmer.immersion === "surface" : subject.isWet && elevationBelow(subject) !== null;
}

export async function dive(subject: Subject): Promise<void> {
  if (subject.isForced) return force(subject, "submerged");
  const elevation = elevationBelow(subject);
  if (elevation !== null) await swimTo(subject.token, elevation);
}

export function canSurface(subject: Subject): boolean {
  return subject.swimmer.submerged && (subject.isForced || subject.swimmer.water.surface !== null);
}

export async function surface(subject: Subject): Promise<void> {
  if (subject.isForced) return force(subject, "surface");
  const { surface } = subject.swimmer.water;
  const scale = waterOf(subject.token.parent);
  if (scale && surface !== null) await swimTo(subject.token, scale.toUnits(surface));
}

/** A job for the writer: takes under a creature whose Swim check failed badly. */
export async function sinkIfDue(token: TokenDocument): Promise<void> {
  const subject = readSubject(token);
  if (!subject?.state.sinking) return;
  const from = positionOf(token).elevation;
  const isAfloat = subject.swimmer.immersion === "surface";
  const elevation = isAfloat && !subject.isForced ? elevationBelow(subject) : null;
  if (elevation !== null) await displace(token, { elevation });
  await updateState(token, {
    sinking: null,
    ...(isAfloat && { sunk: { from, drop: tidy(from - (elevation ?? from)) } }),
    ...(isAfloat && subject.isForced && { forced: { immersion: "submerged", wet: subject.isWet } }),
  });
}

/** A move that was planned at the surface would bring back up a creature that has gone under since. */
export async function sinkAgainAfterMove({ token, state }: Subject, plannedAt: number): Promise<void> {
  if (state.sunk && positionOf(token).elevation < plannedAt) await updateState(token, { sinking: true });
}

/** A job for the writer: a creature that leaves the water gets back the elevation that sinking took. */
export async function riseOnLeaving(token: TokenDocument): Promise<void> {
  const { sunk } = tokenStore.read(token);
  const { elevation } = positionOf(token);
  if (!sunk || elevation >= sunk.from || readSubject(token)?.swimmer.inWater) return;
  await displace(token, { elevation: Math.min(sunk.from, tidy(elevation + sunk.drop)) });
}

export function lapsedDepth(subject: Subject): TokenPatch {
  const { inWater, submerged } = subject.swimmer;
  return {
    ...(!subject.isForced && { forced: null }),
    ...(!(inWater && isBracing(subject)) && { bracedAt: null }),
    ...(!inWater && { carried: null, sinking: null }),
    ...(!submerged && { sunk: null }),
  };
}
