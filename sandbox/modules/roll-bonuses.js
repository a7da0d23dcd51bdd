const KEY = "global-bonus_range-increment-penalty";
const DIALOG_SWITCH = "global-bonus.dialog-disable.range-increment-penalty";

/** Wraps `rollDamage` with one that rolls each result again from its formula, as a fortune or metamagic would. */
export function rerollDamage({ pf1, libWrapper }, id) {
  async function reroll(wrapped, options) {
    const rolls = await wrapped(options);
    const again = ({ formula, data, options: kept, dice }) => {
      const roll = new pf1.dice.DamageRoll(formula, data, kept);
      return Object.assign(roll, { terms: roll.terms.map((term, index) => dice[index] ?? term) }).evaluate();
    };
    // The faces already rolled are kept, so that scripted dice stay in step.
    const rolled = ({ terms }) => terms.map((term) => (term.isDeterministic ? undefined : term));
    return Promise.all(rolls.map((roll) => again({ ...roll, formula: roll.formula, dice: rolled(roll) })));
  }
  libWrapper.register(id, "pf1.components.ItemAction.prototype.rollDamage", reroll, "WRAPPER");
}

/** Roll Bonuses: its range penalty, which is on by default, and wrappers that drop what they do not know. */
export function rollBonuses(globals, id) {
  const { game, canvas, Hooks, ui, libWrapper, RollPF } = globals;

  Hooks.on("pf1GetRollData", (action, rollData) => {
    rollData.rb = {};
    const off =
      game.settings.get(id, "global-bonuses")[KEY] === false || action.actor?.flags[id]?.["global-disabled"]?.[KEY];
    if (off || !action.isRanged || action.range.units !== "ft") return;
    const range = RollPF.safeRollSync(action.range.value).total;
    if (range)
      rollData.rb.rangePenalty = { range, maxIncrements: action.range.maxIncrements, penalty: 2, penaltyOffset: 0 };
  });

  function distance(from, to) {
    const squaresOf = (token) =>
      token
        .getOccupiedGridSpaceOffsets()
        .map((offset) => ({ ...canvas.grid.getCenterPoint(offset), elevation: token.elevation }));
    return Math.min(
      ...squaresOf(from).flatMap((a) => squaresOf(to).map((b) => canvas.grid.measurePath([a, b]).distance)),
    );
  }

  /** The range is in feet and the distance in scene units, even in a metric world. */
  function addRangePenalty(wrapped, form) {
    const result = wrapped(form);
    const { shared, token } = this;
    const { rangePenalty } = shared.rollData.rb;
    if (!rangePenalty || form[DIALOG_SWITCH] || !token || game.user.targets.size === 0) return result;
    const { range, maxIncrements, penalty, penaltyOffset } = rangePenalty;
    const steps = Math.ceil(
      Math.max(...[...game.user.targets].map(({ document }) => distance(token, document))) / range,
    );
    const total = -(penalty * (steps - 1) + penaltyOffset);
    if (steps > maxIncrements) {
      shared.reject = true;
      ui.notifications.warn("Roll Bonuses: the target is out of range.");
    } else if (total < 0) shared.attackBonus.push(`${total}[Range Increment]`);
    return result;
  }

  Hooks.once("init", () => {
    game.settings.register(id, "global-bonuses", { scope: "world", default: {} });
    libWrapper.register(id, "pf1.actionUse.ActionUse.prototype.alterRollData", addRangePenalty, "WRAPPER");
    const knownKeys = (wrapped, { extraParts, critical, conditionalParts }) =>
      wrapped({ extraParts, critical, conditionalParts });
    libWrapper.register(id, "pf1.actionUse.ChatAttack.prototype.addAttack", knownKeys, "WRAPPER");
    rerollDamage(globals, id);
  });
}
