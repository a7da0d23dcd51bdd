/** The start of a turn, and the Swim check that it leaves owing. */
import { breathAtTurnStart, faceDrowning } from "../features/breath";
import { sinkIfDue } from "../features/depth";
import { movementAtTurnStart } from "../features/movement";
import { LOST_POSITION } from "../features/position";
import {
  countSheetRoll,
  isDue,
  promptForCheck,
  rollDueCheck,
  rollsItself,
  swimAtTurnStart,
} from "../features/swim-check";
import { covers, ownTurn, stillHolds } from "../host/combat";
import { listen } from "../host/hooks";
import { scenesWithWater } from "../host/scene";
import type { Stamp, TokenPatch } from "../host/stored";
import { readSubject, subjectNearWater, updateState, type Subject } from "../host/subject";
import { tokenFrom } from "../host/token";
import { asWriter, idle, registerQueries } from "../host/writer";
import { refreshWetScenes, refreshWorld } from "./upkeep";

export function registerTurns(): void {
  registerQueries(answerDueCheck);
  listen("updateCombat", "upkeep", (combat, changes) => {
    if (!("round" in changes || "turn" in changes)) return;
    beginTurn(combat);
    // Starting or resetting a combat changes what still holds, and which token a linked actor goes by.
    if (combat.round <= 1 && "round" in changes) refreshWetScenes();
  });
  listen("combatTurnChange", "upkeep", beginTurn);
  // Removing the current combatant begins the next one's turn.
  listen("deleteCombatant", "upkeep", ({ parent }) => beginTurn(parent));
  listen(["deleteCombat", "createCombatant", "deleteCombatant"], "upkeep", refreshWetScenes);
  listen("createChatMessage", "checks", (message) => countSheetRoll(message, sinkIfDue));
  listen(["ready", "userConnected"], "upkeep", catchUp);

  listen("moveToken", "upkeep", (token) => noteArrival(token));
  listen("pf1-underwater.refreshScene", "upkeep", (scene) => {
    for (const { combatant } of game.combats) if (combatant?.token?.parent === scene) noteArrival(combatant.token);
  });
}

function turnPatch(subject: Subject, turn: Stamp): TokenPatch | null {
  if (covers(subject.state.turn, turn) || !stillHolds(subject.token, turn)) return null;
  const patch = {
    ...breathAtTurnStart(subject),
    ...swimAtTurnStart(subject, turn),
    ...movementAtTurnStart(subject),
    ...(subject.state.position && LOST_POSITION),
  };
  return Object.keys(patch).length > 0 ? patch : null;
}

/** Queues a job for the turn that this token is now taking, unless that turn has been dealt with or asks nothing. */
function forFreshTurn(
  token: TokenDocument,
  job: (subject: Subject, turn: Stamp, patch: TokenPatch) => Promise<void>,
): void {
  const actor = subjectNearWater(token)?.actor;
  const turn = actor && ownTurn(token);
  if (!turn) return;
  void asWriter(actor, token, async () => {
    const subject = readSubject(token);
    const patch = subject && turnPatch(subject, turn);
    if (patch) await job(subject, turn, patch);
  });
}

function beginTurn({ combatant }: Combat): void {
  if (!combatant?.token) return;
  forFreshTurn(combatant.token, async (subject, turn, patch) => {
    // The stamp is written before any die is rolled, so that nothing can be rolled twice.
    await updateState(subject.token, { ...patch, turn });
    await faceDrowning(subject);
    const current = readSubject(subject.token);
    if (!current || !isDue(current)) return;
    await (rollsItself(current) ? finishCheck(current.token) : promptForCheck(current));
  });
}

/** A creature that meets the water in mid-turn owes nothing until its next, even if its player reloads. */
function noteArrival(token: TokenDocument): void {
  forFreshTurn(token, async (_, turn, patch) => {
    if (patch.due ?? patch.breath) await updateState(token, { turn });
  });
}

async function finishCheck(token: TokenDocument, moving = false): Promise<void> {
  await rollDueCheck(token);
  // Sinking now would be undone by the move that is waiting on this check.
  if (!moving) await sinkIfDue(token);
}

async function answerDueCheck(uuid: string, moving: boolean): Promise<void> {
  const token = tokenFrom(uuid);
  const actor = token && readSubject(token)?.actor;
  if (!actor) return;
  await asWriter(actor, token, () => finishCheck(token, moving));
  await idle(actor);
}

/** Takes up whatever came due while this client was not the writer. */
function catchUp(): void {
  for (const combat of game.combats) beginTurn(combat);
  for (const token of scenesWithWater().flatMap((scene) => scene.tokens.contents)) {
    const subject = readSubject(token);
    if (!subject || !(subject.state.sinking || (isDue(subject) && rollsItself(subject)))) continue;
    void asWriter(subject.actor, token, () => finishCheck(token));
  }
  refreshWorld();
}
