/** A creature's state in words, for the HUD, the panel, cards and the attack dialog. */
import { breathOf } from "../features/breath";
import { forcedImmersion, isBracing } from "../features/depth";
import { isDue, swimCheckOf } from "../features/swim-check";
import { text } from "../host/module";
import { rules } from "../host/settings";
import { lastSwimCheck, type Subject } from "../host/subject";
import { formatDistance } from "../host/units";
import { isHelpless } from "../rules/creature";
import { paceOf } from "../rules/movement";
import type { Footing, Immersion } from "../rules/swimmer";

export function stateInWords(immersion: Immersion, footing: Footing): string {
  return `${text(`Immersion.${immersion}`)} · ${text(`Footing.${footing}`)}`;
}

/** The reason for a footing, as a key under `Why`. It never names an item, which may be unidentified. */
function whyThisFooting(subject: Subject): string {
  const { token, state, swimmer } = subject;
  if (swimmer.footing === "floundering") return isHelpless(swimmer.creature) ? "helpless" : "failed";
  if (swimmer.footing === "braced") {
    return swimmer.carried ? "carried" : isBracing(subject) ? "bracing" : swimmer.wading ? "wading" : "weighedDown";
  }
  if (swimmer.footing !== "swimming") return swimmer.footing;
  const check = swimCheckOf(subject);
  if (!check || check.cannotFail) return "noCheck";
  return lastSwimCheck(token, state) ? "passed" : "unrolled";
}

export function viewStatus(subject: Subject) {
  const { actor, swimmer } = subject;
  const pace = paceOf(swimmer, rules().swimming);
  const breath = breathOf(subject);
  const distances = pace && { move: formatDistance(pace.move), fullRound: formatDistance(pace.fullRound ?? 0) };
  const paceKey = pace?.fullRound === 0 ? "stuck" : pace?.fullRound === null ? "move" : "moveAndRound";
  return {
    immersion: text(`Immersion.${swimmer.immersion}`),
    footing: swimmer.inWater ? text(`Footing.${swimmer.footing}`) : null,
    why: swimmer.inWater ? text(`Why.${whyThisFooting(subject)}`) : null,
    pace: distances && text(`Hud.${paceKey}`, distances),
    offBalance: actor.statuses.has("offBalance"),
    isFloundering: swimmer.inWater && swimmer.footing === "floundering",
    inWater: swimmer.inWater,
    forced: forcedImmersion(subject),
    bracing: isBracing(subject),
    carried: swimmer.carried,
    isDue: isDue(subject),
    holdsBreath: breath !== null,
    breath,
  };
}
