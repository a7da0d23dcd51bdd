/** Contests for positional advantage. */
import { announceCheck } from "../host/chat";
import { bareDie, rollCheck } from "../host/checks";
import { currentRound, stillHolds } from "../host/combat";
import { setAutomatic } from "../host/conditions";
import { readBaseAttack, readSwimModifiers } from "../host/creature";
import { text } from "../host/module";
import { warn } from "../host/report";
import { isOn } from "../host/seams";
import { rules } from "../host/settings";
import { addBonuses } from "../host/sheet-changes";
import { SWIM } from "../host/skills";
import type { TokenPatch } from "../host/stored";
import { readSubject, updateState, type Subject } from "../host/subject";
import type { PfActor } from "../host/types/pf1";
import { isHelpless } from "../rules/creature";
import { modifiers } from "../rules/note";
import { positionOutcome } from "../rules/position";

export const canContest = ({ swimmer }: Subject): boolean =>
  rules().position !== null && swimmer.inWater && !isHelpless(swimmer.creature);

export async function contestPosition(token: TokenDocument, targets: TokenDocument[]): Promise<void> {
  const rule = rules().position;
  const subject = readSubject(token);
  const [target, ...others] = targets.filter((other) => other !== token);
  const opponent = target && others.length === 0 ? readSubject(target) : null;
  if (!rule || !subject || !canContest(subject)) return;
  if (!opponent?.swimmer.inWater) {
    warn(text("Hud.needsOpponent"));
    return;
  }

  const baseAttack = modifiers({ rule: "position.baseAttack", value: readBaseAttack(subject.actor) });
  const own = await rollCheck(subject, "swim", { modifiers: baseAttack });
  // The opponent may be someone else's, and its modifiers a secret, so its roll is never posted.
  const bonus = readSwimModifiers(opponent.actor).swim + readBaseAttack(opponent.actor);
  const opposed = own && (await rollCheck(opponent, bareDie(bonus, text("Check.swim"), { skill: SWIM })));
  if (!own || !opposed) return;

  const outcome = positionOutcome(own.total - opposed.total, rule);
  const advantage = outcome === "advantage" || hasAdvantage(subject);
  if (outcome !== "provokes") await updateState(token, { position: { combat: currentRound(token).combat, advantage } });
  const figures = { numbers: { bonus: rule.bonus }, feet: { shift: rule.shift } };
  const notes = [...baseAttack, { rule: `position.${outcome}`, ...figures, passed: outcome !== "provokes" }];
  const result = { rule: "check.opposed", numbers: { total: own.total } };
  await announceCheck(subject, own, result, { kind: "position", notes, outcome });
}

function holdsPosition({ token, state, swimmer }: Subject): boolean {
  return rules().position !== null && swimmer.inWater && stillHolds(token, state.position);
}

const hasAdvantage = (subject: Subject) => holdsPosition(subject) && subject.state.position?.advantage === true;

export const LOST_POSITION: TokenPatch = { position: null };

export const lapsedPosition = (subject: Subject): TokenPatch => (holdsPosition(subject) ? {} : LOST_POSITION);

/** Out of combat no turn comes to end it, so the clock does. */
export const expiresByTheClock = ({ state }: Subject): boolean => state.position?.combat === null;

/** A job for the writer. `subject` is the actor's governing token, if it has one. */
export async function reconcileAdvantage(actor: PfActor, subject: Subject | null): Promise<void> {
  await setAutomatic(actor, "positionalAdvantage", subject !== null && hasAdvantage(subject));
}

export function applyAdvantage(actor: PfActor, changes: object[]): void {
  const rule = actor.statuses.has("positionalAdvantage") && isOn("conditions") && rules().position;
  if (!rule) return;
  addBonuses(changes, text("Condition.positionalAdvantage"), [
    { target: "ac", value: rule.bonus, type: "dodge" },
    { target: "attack", value: rule.bonus },
  ]);
}
