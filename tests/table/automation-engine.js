const SETTINGS = { genericEnabled: true, autoUnderwaterMelee: true, autoRangePenalties: false };

/** PF1 Automation Engine: its melee rule for a token that PF1 Waters has marked, and its range penalty. */
export function automationEngine({ game, canvas, Hooks, pf1 }, id) {
  const applies = (key) => game.settings.get(id, "genericEnabled") && game.settings.get(id, key);

  /** Only the first damage part counts. The attacks are halved as they are made, before `pf1PreActionUse`. */
  function hinderMelee(use) {
    const { action, token, shared } = use;
    const types = new Set(action.damage.parts[0]?.types);
    const isHindered = (types.has("slashing") || types.has("bludgeoning")) && !types.has("piercing");
    if (action.actionType !== "mwak" || !isHindered || token?.flags.world?.underwater !== true) return;
    shared.attackBonus.push("-2[Underwater melee]");
    const generate = use.generateChatAttacks.bind(use);
    use.generateChatAttacks = async () => {
      await generate();
      for (const { damage } of shared.chatAttacks) {
        const halve = ({ total, options }) => new pf1.dice.DamageRoll(`floor(${total} / 2)`, {}, options).evaluate();
        damage.rolls = await Promise.all(damage.rolls.map(halve));
        damage.total = damage.rolls.reduce((sum, { total }) => sum + total, 0);
      }
    };
  }

  /** This one needs no water. */
  function addRangePenalty({ action, token, shared }) {
    const { targets } = game.user;
    if (!["rwak", "twak"].includes(action.actionType) || targets.size !== 1 || !(action.range.maxIncrements > 1))
      return;
    const ends = [token, targets.first().document].map((end) => end.getCenterPoint());
    const steps = Math.ceil(canvas.grid.measurePath(ends).distance / Number(action.range.value));
    if (steps > 1) shared.attackBonus.push(`${-2 * (steps - 1)}[Range penalty]`);
  }

  Hooks.once("init", () => {
    for (const [key, initial] of Object.entries(SETTINGS))
      game.settings.register(id, key, { scope: "world", default: initial });
  });
  Hooks.on("pf1CreateActionUse", (use) => {
    if (applies("autoUnderwaterMelee")) hinderMelee(use);
    if (applies("autoRangePenalties")) addRangePenalty(use);
  });
}
