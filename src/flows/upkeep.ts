/** Keeps what follows from a token's place true, whenever the token, its sheet, its water or the rules change. */
import { lapsedBreath } from "../features/breath";
import { dryOff } from "../features/corrosion";
import { lapsedDepth, riseOnLeaving } from "../features/depth";
import { isHindered, refreshHindrance } from "../features/hindrance";
import { excuseAll, lapsedExcuses, reconcileOffBalance } from "../features/off-balance";
import { lapsedPosition, LOST_POSITION, reconcileAdvantage } from "../features/position";
import { forgetSight, refreshSight } from "../features/sight";
import { lapsedSwim } from "../features/swim-check";
import { stillHolds } from "../host/combat";
import { CONDITION_IDS, conditionOf, effectsOf, hasOwnCondition } from "../host/conditions";
import { asCreature } from "../host/creature";
import { fire, listen } from "../host/hooks";
import { ID, isOwnOperation } from "../host/module";
import { refreshPlannedPaths } from "../host/path";
import { attempt } from "../host/report";
import { forgetWater, scenesWithWater, waterOf } from "../host/scene";
import { refreshAmbientLights } from "../host/senses";
import { prepareAgain } from "../host/sheet-changes";
import { rawFlags } from "../host/store";
import { governingToken, readSubject, tokensOf, updateState, type Subject } from "../host/subject";
import { isPlaced } from "../host/token";
import type { PfActor, PfEffect } from "../host/types/pf1";
import { asWriter } from "../host/writer";

export function registerUpkeep(): void {
  listen("createToken", "upkeep", refreshIfItMatters);
  listen("updateToken", "upkeep", (token, changes) => {
    refreshIfItMatters(token);
    // The actor that the token stood for until now can no longer be reached from it.
    if ("actorId" in changes || "actorLink" in changes) refreshWorld();
  });
  listen("deleteToken", "upkeep", (token) => {
    forgetSight(token);
    if (token.actorLink) refreshSheet(token.actor);
    if (token.parent && waterOf(token.parent)) fire("pf1-underwater.refreshToken", token);
  });

  listen("createActor", "upkeep", (created) => {
    // A duplicate or an import brings its original's effects along.
    const actor = asCreature(created);
    if (actor && effectsOf(actor).length > 0) refreshActor(actor);
  });
  listen("updateActor", "upkeep", refreshSheet);
  listen(["createItem", "updateItem", "deleteItem"], "upkeep", (item) => refreshSheet(item.actor));
  listen(["createActiveEffect", "updateActiveEffect"], "upkeep", (effect) => {
    // Two people can put a condition on together, even where there is no water.
    const bearer = conditionOf(effect) && asCreature(effect.parent);
    if (bearer) refreshActor(bearer);
    refreshSheet(actorUnder(effect));
  });
  listen("deleteActiveEffect", "upkeep", (effect, options) => {
    if (!isOwnOperation(options)) honourRemoval(effect);
    refreshSheet(actorUnder(effect));
  });

  listen(["createScene", "deleteScene"], "upkeep", (scene) => {
    refreshWater(scene);
    // Even a dry scene brings or takes tokens that a linked actor may go by.
    for (const token of scene.tokens) if (token.actorLink) refreshSheet(token.actor);
  });
  listen("updateScene", "upkeep", (scene, changes) => {
    const flags = Object(changes.flags) as object;
    if (
      ID in flags ||
      `-=${ID}` in flags ||
      (waterOf(scene) && ["grid", "regions", "tokens"].some((key) => key in changes))
    )
      refreshWater(scene);
    // Which token a linked actor goes by can depend on which scene is active.
    if ("active" in changes) refreshWetScenes();
  });
  listen(["createRegion", "updateRegion", "deleteRegion"], "upkeep", (region) => refreshWater(region.parent));
  listen(["createRegionBehavior", "updateRegionBehavior", "deleteRegionBehavior"], "upkeep", (behaviour) =>
    refreshWater(behaviour.parent?.parent),
  );
  listen("pf1-underwater.rulesChanged", "upkeep", refreshRules);
}

const actorUnder = ({ parent }: PfEffect) => (parent?.documentName === "Item" ? parent.actor : parent);

/** A dry token matters only if it still carries state, or may have replaced a wet one as its actor's governing token. */
function mayMatter(token: TokenDocument): boolean {
  if (waterOf(token.parent) || Object.keys(rawFlags(token) ?? {}).length > 1 || hasOwnCondition(token)) return true;
  const actor = token.actorLink && scenesWithWater().length > 0 ? asCreature(token.actor) : null;
  return actor !== null && tokensOf(actor).some(({ parent }) => waterOf(parent));
}

export function refreshIfItMatters(token: TokenDocument): void {
  if (mayMatter(token)) refreshToken(token);
}

function refreshToken(token: TokenDocument): void {
  const subject = readSubject(token);
  refreshSight(token, subject);
  fire("pf1-underwater.refreshToken", token);
  if (!subject) return;
  if (rawFlags(token)) void asWriter(subject.actor, token, () => tidyToken(token));
  refreshActor(subject.actor, subject);
}

function refreshSheet(document: unknown): void {
  const actor = scenesWithWater().length > 0 ? asCreature(document) : null;
  if (!actor) return;
  // Unlinked copies count too: they inherit a world actor's sheet and its owners.
  const tokens = actor.token ? [actor.token] : actor.getDependentTokens({ linked: false });
  const wetTokens = tokens.filter((token) => waterOf(token.parent) && isPlaced(token));
  for (const token of wetTokens) refreshToken(token);
  if (!wetTokens.some((token) => asCreature(token.actor) === actor)) refreshActor(actor);
}

function governor(actor: PfActor, known?: Subject): Subject | null {
  const token = governingToken(actor);
  return token ? (token === known?.token ? known : readSubject(token)) : null;
}

function refreshActor(actor: PfActor, known?: Subject): void {
  refreshHindrance(actor, governor(actor, known));
  void asWriter(actor, actor.token, () => tidyActor(actor));
}

async function tidyToken(token: TokenDocument): Promise<void> {
  await riseOnLeaving(token);
  const subject = readSubject(token);
  if (!subject) return;
  await updateState(token, {
    ...(!(waterOf(token.parent) && stillHolds(token, subject.state.turn)) && { turn: null, movedUpTo: null }),
    ...lapsedSwim(subject),
    ...lapsedDepth(subject),
    ...lapsedExcuses(subject),
    ...lapsedBreath(subject),
    ...lapsedPosition(subject),
  });
}

async function tidyActor(actor: PfActor): Promise<void> {
  const subject = governor(actor);
  await reconcileOffBalance(actor, subject);
  await reconcileAdvantage(actor, subject);
  await dryOff(actor, subject);
}

/** A condition that a person takes off is not put straight back. */
function honourRemoval(effect: PfEffect): void {
  const condition = conditionOf(effect);
  const actor = condition && asCreature(effect.parent);
  const subject = actor && governor(actor);
  if (!subject) return;
  const patch = condition === "offBalance" ? excuseAll(subject) : LOST_POSITION;
  void asWriter(subject.actor, subject.token, () => updateState(subject.token, patch));
}

function refreshScene(scene: Scene): void {
  for (const token of scene.tokens) attempt("upkeep", () => refreshToken(token));
  fire("pf1-underwater.refreshScene", scene);
  if (scene !== canvas.scene) return;
  refreshAmbientLights();
  refreshPlannedPaths();
}

function refreshWater(scene: Scene | null | undefined): void {
  if (!scene) return;
  const wasWet = scenesWithWater().includes(scene);
  forgetWater(scene);
  // Read at once, so that the next change still finds what was wet before it.
  const isWet = scenesWithWater().includes(scene);
  if (wasWet || isWet) refreshScene(scene);
}

export function refreshWetScenes(): void {
  for (const scene of scenesWithWater()) refreshScene(scene);
}

/** After loading, or when the writer changes: also whatever was left unfinished in scenes that have since dried. */
export function refreshWorld(): void {
  for (const scene of game.scenes) {
    if (waterOf(scene) || rawFlags(scene)) refreshScene(scene);
    else for (const token of scene.tokens) refreshIfItMatters(token);
  }
  for (const actor of game.actors.map(asCreature)) {
    if (actor && (effectsOf(actor).length > 0 || isHindered(actor))) refreshActor(actor);
  }
}

/** The mechanics of a condition come from the rules, so a sheet that has one must be prepared again. */
function refreshRules(): void {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  const isInPlay = (token: TokenDocument) =>
    token.parent === canvas.scene || waterOf(token.parent) || hasOwnCondition(token);
  const inPlay = unlinked.filter(isInPlay).map(({ actor }) => actor);
  for (const actor of [...game.actors, ...inPlay].map(asCreature)) {
    if (actor && CONDITION_IDS.some((condition) => actor.statuses.has(condition))) prepareAgain(actor);
  }
  refreshWetScenes();
}
