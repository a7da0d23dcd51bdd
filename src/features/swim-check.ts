/** The Swim check of each turn: owed, asked for, rolled and remembered. */
import { messageStore } from "../host/cards";
import {
  announceCheck,
  cardAbout,
  isFromOwner,
  lastMessageAbout,
  postCard,
  totalOf,
  type CardBody,
} from "../host/chat";
import { checkNote, rollCheck, type Amendment } from "../host/checks";
import { covers, currentRound, ownTurn, stillHolds } from "../host/combat";
import { readSwimModifiers } from "../host/creature";
import { isInPf1Waters } from "../host/peers";
import { isOn } from "../host/seams";
import { rollsSwimForPlayers, rules } from "../host/settings";
import type { Stamp, TokenPatch } from "../host/stored";
import { lastSwimCheck, readSubject, subjectNearWater, updateState, type Subject } from "../host/subject";
import { tokenFrom } from "../host/token";
import { asWriter, requestDueCheck } from "../host/writer";
import {
  bestSwimCheck,
  mustSwim,
  swimCheckWith,
  swimOutcome,
  type SwimCheck,
  type SwimOutcome,
} from "../rules/swimming";

/** Null for a creature that has no check to make. */
export function swimCheckOf({ actor, swimmer }: Subject): SwimCheck | null {
  const rule = rules().swimming;
  return isOn("checks") && mustSwim(swimmer, rule) ? bestSwimCheck(swimmer, readSwimModifiers(actor), rule) : null;
}

export function isDue(subject: Subject): boolean {
  return stillHolds(subject.token, subject.state.due) && swimCheckOf(subject) !== null;
}

export function swimAtTurnStart(subject: Subject, turn: Stamp): TokenPatch {
  const check = swimCheckOf(subject);
  if (!check || isInPf1Waters(subject.token)) return {};
  const changesNothing = check.cannotFail && subject.swimmer.footing === "swimming" && !subject.state.sunk;
  return changesNothing ? {} : { due: turn };
}

/** Whether an owed check is rolled without waiting for its player. */
export function rollsItself(subject: Subject): boolean {
  return subject.swimmer.creature.isNpc || rollsSwimForPlayers() || swimCheckOf(subject)?.cannotFail === true;
}

export async function promptForCheck(subject: Subject): Promise<void> {
  const check = swimCheckOf(subject);
  if (!check) return;
  const notes = [{ rule: `swimming.due.${check.kind}`, numbers: { dc: check.dc } }, ...check.modifiers];
  await postCard(subject, { kind: "swimPrompt", notes, offer: "swim", turn: subject.state.due }, "owners");
}

export function wasPrompted({ token, state: { due } }: Subject): boolean {
  return Boolean(due && lastMessageAbout(token, (card) => card.kind === "swimPrompt" && covers(card.turn, due)));
}

/** A job for the writer. */
export async function rollDueCheck(token: TokenDocument): Promise<void> {
  const subject = readSubject(token);
  const check = subject && isDue(subject) ? swimCheckOf(subject) : null;
  if (!subject || !check) return;
  if (check.cannotFail) return settleUnannounced(subject, Infinity);

  const rolled = await rollCheck(subject, check.kind, check);
  if (!rolled) return;
  const { card, isNews } = await settle(subject, rolled.total);
  const body = { ...card, notes: [...check.modifiers, ...card.notes] };
  if (isNews || !subject.swimmer.creature.isNpc) {
    await announceCheck(subject, rolled, checkNote(check.kind, rolled.total, check.dc), body);
  }
}

/** For a result that no roll of the module's will show. */
async function settleUnannounced(subject: Subject, total: number): Promise<void> {
  const { card, isNews } = await settle(subject, total);
  if (isNews) await postCard(subject, card, "owners");
}

async function settle(subject: Subject, total: number): Promise<{ card: CardBody; isNews: boolean }> {
  const { token, swimmer, state } = subject;
  const rule = rules().swimming;
  const judged: SwimOutcome = rule ? swimOutcome(swimmer, total, rule) : "passed";
  const outcome = judged === "sank" && isInPf1Waters(token) ? "failed" : judged;
  const passed = outcome === "passed";
  const offer = passed && state.sunk && swimmer.submerged ? "surface" : undefined;
  await updateState(token, { ...resultPatch(subject, passed), sinking: outcome === "sank" || null });
  return {
    card: { kind: "swimResult", notes: [{ rule: `swimming.${outcome}`, passed }], offer },
    isNews: passed === (swimmer.footing === "floundering") || outcome === "sank" || offer !== undefined,
  };
}

/** Null forgets the last check. Every new result is a new cause, so it ends any excuse for floundering. */
export function resultPatch({ token, state }: Subject, passed: boolean | null): TokenPatch {
  const excused = state.excused?.filter((cause) => cause !== "floundering");
  return {
    due: null,
    swim: passed === null ? null : { combat: currentRound(token).combat, passed, ruleset: rules().choices.swimming },
    excused: excused?.length ? excused : null,
  };
}

/** Resolves once a check that the creature owes has been rolled and its consequences are in place. */
export async function awaitDueCheck(subject: Subject, moving = false): Promise<void> {
  const { actor, token, state } = subject;
  // The writer may have begun the turn without this client having heard of it yet.
  const turn = ownTurn(token);
  const isBeginning = turn && !covers(state.turn, turn) && swimAtTurnStart(subject, turn).due;
  if (isBeginning || isDue(subject) || state.sinking) await requestDueCheck(actor, token, moving);
}

/** The GM's call for checks, in combat or out of it. Gives the number of creatures that had one to make. */
export async function callForChecks(tokens: TokenDocument[]): Promise<number> {
  const subjects = tokens.map(subjectNearWater).filter((subject) => subject !== null);
  const swimmers = subjects.filter((subject) => swimCheckOf(subject));
  for (const { actor, token } of swimmers) {
    await updateState(token, { due: currentRound(token) });
    await requestDueCheck(actor, token);
  }
  return swimmers.length;
}

/** Out of combat no turn comes round, so a floundering creature may always try again. */
function acceptsSheetRoll(subject: Subject): boolean {
  const { token, state } = subject;
  if (isDue(subject)) return true;
  return swimCheckOf(subject) !== null && (isInPf1Waters(token) || (state.swim?.combat === null && !state.swim.passed));
}

/** Makes a Swim roll from the sheet into the check that is owed. */
export function amendSheetRoll(subject: Subject): Amendment {
  const rule = rules().swimming;
  if (!rule || !acceptsSheetRoll(subject)) return {};
  const { dc, modifiers } = swimCheckWith("swim", subject.swimmer, readSwimModifiers(subject.actor), rule);
  return { dc, modifiers, card: cardAbout(subject, { kind: "swimRoll", notes: modifiers }) };
}

export async function countSheetRoll(
  message: ChatMessage,
  afterwards: (token: TokenDocument) => Promise<void>,
): Promise<void> {
  const { card } = messageStore.read(message);
  const token = card?.kind === "swimRoll" ? tokenFrom(card.token) : null;
  const actor = token && readSubject(token)?.actor;
  const total = totalOf(message);
  if (!token || !actor || total === undefined || !isFromOwner(message, actor)) return;
  await asWriter(actor, token, async () => {
    const subject = readSubject(token);
    if (subject && acceptsSheetRoll(subject)) await settleUnannounced(subject, total);
    await afterwards(token);
  });
}

export function lapsedSwim(subject: Subject): TokenPatch {
  const { token, state, swimmer } = subject;
  return {
    ...(!(swimmer.inWater && lastSwimCheck(token, state) !== undefined) && { swim: null }),
    ...(state.due && !isDue(subject) && { due: null }),
  };
}
