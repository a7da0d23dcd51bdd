/** Moving a token: the ruler while it is dragged, and the move itself. */
import { sinkAgainAfterMove, sinkIfDue } from "../features/depth";
import { allowMove, priceMovement, rulerColour } from "../features/movement";
import { awaitDueCheck } from "../features/swim-check";
import { listen } from "../host/hooks";
import { beginsDeliberateMove } from "../host/path";
import { attempt } from "../host/report";
import { waterOf } from "../host/scene";
import { wrap } from "../host/seams";
import { readSubject, subjectNearWater } from "../host/subject";
import { isPlaced } from "../host/token";
import type { Movement, RulerWaypoint } from "../host/types/movement";
import type { RulerStyle } from "../host/types/pf1";
import { asWriter, requestDueCheck } from "../host/writer";

export function registerMovement(): void {
  wrap("CONFIG.Token.objectClass.prototype._getMovementCostFunction", function (wrapped, options) {
    const dryCost = wrapped(options);
    return attempt("movementCost", () => priceMovement(this.document, dryCost)) ?? dryCost;
  });

  wrap("CONFIG.Token.rulerClass.prototype._getSegmentStyle", function (wrapped, waypoint) {
    return recolour(wrapped(waypoint), this.token.document, waypoint);
  });
  wrap("CONFIG.Token.rulerClass.prototype._getGridHighlightStyle", function (wrapped, waypoint, offset) {
    return recolour(wrapped(waypoint, offset), this.token.document, waypoint);
  });

  // The `preMoveToken` hook could refuse a move, but could not wait for a Swim check.
  wrap("CONFIG.Token.documentClass.prototype._preUpdateMovement", function (wrapped, movement, operation) {
    const result = wrapped(movement, operation);
    if (!attempt("movementLimit", () => waterOf(this.parent) && beginsDeliberateMove(movement, operation)))
      return result;
    return result.then((allowed) =>
      allowed === false ? false : attempt("movementLimit", () => vetMove(this, movement)),
    );
  });

  listen("moveToken", "upkeep", (token, { pending }) => {
    const subject = pending.waypoints.length === 0 ? subjectNearWater(token) : null;
    if (subject?.state.sinking) void asWriter(subject.actor, token, () => sinkIfDue(token));
  });
}

function recolour(style: RulerStyle, token: TokenDocument, waypoint: RulerWaypoint): RulerStyle {
  const color = attempt("ruler", () => waterOf(token.parent) && rulerColour(token, waypoint));
  return color === null || color === undefined ? style : { ...style, color };
}

async function vetMove(token: TokenDocument, movement: Movement): Promise<false | undefined> {
  const before = readSubject(token);
  if (!before) return undefined;
  await attempt("checks", () => awaitDueCheck(before, true));

  const subject = readSubject(token);
  if (!subject || !isPlaced(token)) return false;
  if (allowMove(subject, movement)) {
    await sinkAgainAfterMove(subject, movement.origin.elevation);
    return undefined;
  }
  // No move will follow to set off the sinking that the check left waiting.
  if (subject.state.sinking) void attempt("checks", () => requestDueCheck(subject.actor, token));
  return false;
}
