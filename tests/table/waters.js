const HEIGHT = 5;

/** PF1 Waters: inside regions with its own flag it asks for Swim checks and counts breath. It has no switch. */
export function waters({ game, Hooks, ChatMessage }, id) {
  /** Every creature is taken to be Medium, and a region's top is its surface. */
  function getTokenWaterState(token) {
    const isAround = (region) => region.flags[id]?.waterRegion?.enabled && token.testInsideRegion(region);
    const region = token.parent.regions.find(isAround);
    const { elevation } = token._source;
    return {
      inWater: Boolean(region),
      fullySubmerged: Boolean(region) && elevation + HEIGHT <= region.elevation.top,
      hasFooting: elevation === region?.elevation.bottom,
    };
  }

  async function markUnderwater(token) {
    if (!game.user.isActiveGM) return;
    const { fullySubmerged } = getTokenWaterState(token);
    if (fullySubmerged !== Boolean(token.flags.world?.underwater))
      await token.setFlag("world", "underwater", fullySubmerged);
  }

  /** The card's button would call `rollSkill("swm")`. */
  async function beginTurn({ combatant }, changes) {
    const token = combatant?.token;
    if (!game.user.isActiveGM || !token || !("turn" in changes || "round" in changes)) return;
    const { inWater, hasFooting, fullySubmerged } = getTokenWaterState(token);
    if (inWater && !hasFooting && !token.actor.system.attributes.speed.swim.total)
      await ChatMessage.create({ content: "Swim check", flags: { [id]: { swim: token.uuid } } });
    if (fullySubmerged) await token.setFlag(id, "roundsHeld", (token.getFlag(id, "roundsHeld") ?? 0) + 1);
  }

  Hooks.once("init", () => (game.modules.get(id).api = { getTokenWaterState }));
  Hooks.on("canvasReady", ({ scene }) => Promise.all(scene?.tokens.map(markUnderwater) ?? []));
  Hooks.on("updateToken", markUnderwater);
  Hooks.on("updateCombat", beginTurn);
}
