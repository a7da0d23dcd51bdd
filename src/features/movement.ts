/** What moving through water costs, how far it reaches, and the limit of a turn. */
import { combatOf, stillHolds } from "../host/combat";
import { text } from "../host/module";
import { colourOf, isOwnStep, priceWetSteps, stretchesOf, stretchesOfTurn, unclearedMove } from "../host/path";
import { warn } from "../host/report";
import { rules } from "../host/settings";
import type { TokenPatch } from "../host/stored";
import { subjectNearWater, type Subject } from "../host/subject";
import type { CostFunction, Movement, RulerWaypoint } from "../host/types/movement";
import { formatDistance } from "../host/units";
import { addEffort, costFactor, paceOf, reachOf, startOfTurn, type Effort } from "../rules/movement";

export function priceMovement(token: TokenDocument, dryCost: CostFunction): CostFunction {
  const subject = subjectNearWater(token);
  if (!subject || !rules().swimming) return dryCost;
  return priceWetSteps(subject, dryCost, ({ pace }) => costFactor(pace, subject.swimmer.creature.landSpeed));
}

export function movementAtTurnStart({ token }: Subject): TokenPatch {
  const movedUpTo = unclearedMove(token);
  return movedUpTo ? { movedUpTo } : {};
}

function noEffortYet({ token, state }: Subject): Effort {
  return startOfTurn(stillHolds(token, state.position) ? (rules().position?.shift ?? 0) : 0);
}

/** Foundry makes new waypoints whenever the path changes, and asks about each of them several times. */
const efforts = new WeakMap<RulerWaypoint, { subject: Subject; effort: Effort }>();

function effortTo(token: TokenDocument, waypoint: RulerWaypoint): { subject: Subject; effort: Effort } | null {
  const known = efforts.get(waypoint);
  if (known) return known;
  const { previous } = waypoint;
  const before = previous && effortTo(token, previous);
  const subject = before?.subject ?? subjectNearWater(token);
  if (!subject) return null;

  const length = waypoint.measurement.distance - (previous?.measurement.distance ?? 0);
  const stretches = previous && isOwnStep(subject, waypoint) ? stretchesOf(subject, previous, waypoint, length) : [];
  const effort = addEffort(before?.effort ?? noEffortYet(subject), stretches, subject.swimmer.creature.landSpeed);
  efforts.set(waypoint, { subject, effort });
  return { subject, effort };
}

/** Undefined until the path has been in water, which leaves the colour to PF1. */
export function rulerColour(token: TokenDocument, waypoint: RulerWaypoint): unknown {
  const effort = effortTo(token, waypoint)?.effort;
  return effort?.wet ? colourOf(reachOf(effort)) : undefined;
}

/** Warns of a player's move past the limit. False if the move is refused. */
export function allowMove(subject: Subject, movement: Movement): boolean {
  const { token, swimmer } = subject;
  const limit = rules().options.movementLimit;
  if (limit === "off" || game.user.isGM || !combatOf(token)) return true;

  const { earlier, now } = stretchesOfTurn(subject, movement);
  const pace = paceOf(swimmer, rules().swimming);
  // Even a step onto the bank is beyond a creature that cannot move.
  const stretches = pace?.fullRound === 0 ? now.map(({ feet }) => ({ feet, pace })) : now;
  const slowest = stretches.map((stretch) => stretch.pace?.fullRound).filter((feet) => typeof feet === "number");
  const effort = addEffort(noEffortYet(subject), [...earlier, ...stretches], swimmer.creature.landSpeed);
  if (slowest.length === 0 || reachOf(effort) !== "beyond") return true;

  const fullRound = Math.min(...slowest);
  const reason = text(fullRound === 0 ? "Move.stuck" : "Move.tooFar", {
    name: token.name,
    limit: formatDistance(fullRound),
  });
  warn(text(`Move.${limit}`, { reason }));
  return limit === "warn";
}
