import { fillDefaults } from "../foundry/schema.js";
import { deepClone, mergeObject } from "../foundry/utils.js";
import { partsOf } from "./changes.js";
import { ABILITIES, SIZE_MODIFIERS } from "./config.js";

const DEFAULTS = {
  ...{ name: "Action", actionType: "other", activation: { type: "nonaction" }, range: { maxIncrements: 1 } },
  ...{ uses: { perAttack: false, self: { value: 0 } }, measureTemplate: {}, save: {}, extraAttacks: {}, ammo: {} },
  ...{ damage: { parts: [], critParts: [], nonCritParts: [] }, ability: { critRange: 20, critMult: 2 }, enh: {} },
  ...{ notes: { effect: [], footer: [] }, conditionals: [], nonlethal: false, splash: false, touch: false },
};
const NATURAL_REACH = [0, 0, 0, 5, 5, 10, 15, 20, 30];
export const HELD_MULTIPLIER = { "2h": 1.5, oh: 0.5 };

export function defineItemAction(client) {
  const { game, pf1, Hooks, RollPF } = client.globals;
  const total = (formula, data) => RollPF.safeRollSync(formula, data).total;
  const is = (action, types) => types.split(" ").includes(action.actionType);

  return class ItemAction {
    constructor(data, { parent }) {
      Object.defineProperty(this, "parent", { value: parent });
      Object.defineProperty(this, "_source", { value: data });
      Object.assign(this, fillDefaults(deepClone(data), DEFAULTS));
      this.actionType ||= "other";
      if (game.settings.get("pf1", "unchainedActionEconomy"))
        this.activation = { type: "nonaction", ...data.activation?.unchained };
      this.range.maxIncrements = Math.max(1, this.range.maxIncrements);
      for (const key of ["parts", "critParts", "nonCritParts"]) {
        this.damage[key] = this.damage[key].map(({ formula = "", types }) => ({ formula, types: new Set(types) }));
      }
      this.ammo.type = this.ammo.type === "none" ? null : this.ammo.type || parent.system.ammo?.type || null;
      this.ammo.cost = this.ammo.type ? (this.ammo.cost ?? 1) : 0;
      if (this.ability.attack === "_default") this.ability.attack = this.isRanged ? "dex" : "str";
      if (this.ability.damage === "_default") this.ability.damage = is(this, "mwak rwak twak") ? "str" : null;
    }

    get id() {
      return this._id;
    }

    get uuid() {
      return `${this.parent.uuid}.Action.${this.id}`;
    }

    get item() {
      return this.parent;
    }

    get actor() {
      return this.parent.actor;
    }

    get hasAttack() {
      return is(this, "mwak rwak twak msak rsak mcman rcman");
    }

    get isRanged() {
      return is(this, "rwak twak rsak rcman");
    }

    get isCombatManeuver() {
      return is(this, "mcman rcman");
    }

    get isSpell() {
      return is(this, "msak rsak spellsave");
    }

    get isHealing() {
      return is(this, "heal") && this.hasDamage;
    }

    get hasDamage() {
      return this.damage.parts.length > 0;
    }

    get hasSave() {
      return Boolean(this.save.type);
    }

    get hasTemplate() {
      return Boolean(this.measureTemplate.type && this.measureTemplate.size);
    }

    get isSelfCharged() {
      return Boolean(this.uses.self.per);
    }

    get enhancementBonus() {
      return this.enh?.value ?? this.item.system.enh ?? null;
    }

    use(options) {
      return this.item.use({ ...options, actionId: this.id });
    }

    update(changes) {
      const { actions } = this.item.toObject().system;
      mergeObject(
        actions.find(({ _id }) => _id === this.id),
        changes,
      );
      return this.item.update({ "system.actions": actions });
    }

    getRollData() {
      const data = { ...this.item.getRollData(), action: deepClone({ ...this }) };
      data.sizeBonus = SIZE_MODIFIERS[data.size] ?? 0;
      Hooks.callAll("pf1GetRollData", this, data);
      return data;
    }

    /** In world units. Text in place of a range gives 0. */
    getRange({ type = "single", rollData } = {}) {
      const { units, value, maxIncrements } = this.range;
      if (type === "min") return 0;
      if (!units) return null;
      const data = rollData ?? this.getRollData();
      const [cl, reach] = [data.cl ?? 0, NATURAL_REACH[data.size] ?? 5];
      const named = {
        melee: reach,
        touch: reach,
        reach: reach * 2,
        close: 25 + 5 * Math.floor(cl / 2),
        medium: 100 + 10 * cl,
        long: 400 + 40 * cl,
      };
      const [range] = pf1.utils.convertDistance(named[units] ?? total(value, data), units === "mi" ? "mi" : "ft");
      return type === "max" ? range * maxIncrements : range;
    }

    getDC(data = this.getRollData()) {
      return total(this.item.spellbook?.baseDCFormula, data) + total(this.save.dc, data) + (data.dcBonus ?? 0);
    }

    getAttacks({ rollData = this.getRollData() } = {}) {
      const { type, formula } = this.extraAttacks;
      const iterative = type === "standard" || type === "advanced";
      const extra = iterative
        ? Math.ceil((rollData.attributes?.bab.total ?? 0) / 5) - 1
        : total(formula?.count, rollData);
      return Array.from({ length: 1 + (this.hasAttack ? Math.max(0, extra) : 0) }, (_, index) => ({
        label: index === 0 ? "Attack" : `Attack #${index + 1}`,
        bonus: iterative && index > 0 ? `${-5 * index}[Iterative]` : "",
      }));
    }

    async rollAttack({ data = this.getRollData(), extraParts = [] } = {}) {
      const { ability, attackBonus } = data.action;
      const parts = data.sizeBonus ? ["@sizeBonus[Size]"] : [];
      if (data.abilities?.[ability.attack]?.mod)
        parts.push(`@abilities.${ability.attack}.mod[${ABILITIES[ability.attack]}]`);
      parts.push(...extraParts, attackBonus);
      const changes = this.#changes(["~attackCore", "attack", this.isRanged ? "rattack" : "mattack"]);
      const [config, options] = [{}, { critical: ability.critRange > 0 ? ability.critRange : null }];
      Hooks.call("pf1PreAttackRoll", this, config, data, options, parts, changes);
      const formula = [data.d20 || "1d20", ...parts, ...this.#partsOf(changes, data)].filter(Boolean).join("+");
      const roll = await new pf1.dice.D20RollPF(formula, data, options).evaluate();
      Hooks.call("pf1AttackRoll", this, roll, config);
      return roll;
    }

    /** One roll for each part. Every bonus joins the first part, after the hook. */
    async rollDamage({ data = this.getRollData(), critical = false, extraParts = [], conditionalParts = {} } = {}) {
      const partsOfType = (list, type) =>
        [...list, ...(conditionalParts[`damage.${type}`] ?? [])].map(({ formula, types }) => ({
          base: formula,
          extra: [],
          damageType: types,
          type,
        }));
      const { parts: base, critParts, nonCritParts } = this.damage;
      const parts = [
        ...partsOfType(base, "normal"),
        ...(critical ? partsOfType(critParts, "crit") : partsOfType(nonCritParts, "nonCrit")),
      ];
      const changes = this.isHealing
        ? []
        : this.#changes(["damage", is(this, "mwak rwak twak") ? "wdamage" : "sdamage"]);
      if (this.item.isBroken) parts[0].extra.push("-2[Broken]");
      Hooks.call("pf1PreDamageRoll", this, data, parts, changes);

      const { damage: ability, max } = data.action.ability;
      const modifier = Math.min(data.abilities?.[ability]?.mod, max ?? Infinity);
      const bonus = modifier < 0 ? modifier : Math.floor(modifier * (data.ablMult ?? 1));
      parts[0].extra.push(
        ...this.#partsOf(changes, data),
        Number.isNaN(bonus) ? "" : `${bonus}[${ABILITIES[ability]}]`,
        ...extraParts,
      );
      const rolls = [];
      for (const { base: dice, extra, damageType, type } of parts) {
        const formula = [dice, ...extra].filter(Boolean).join(" + ");
        if (formula) rolls.push(await new pf1.dice.DamageRoll(formula, data, { damageType, type }).evaluate());
      }
      return rolls;
    }

    #changes(targets) {
      const enhancement = new pf1.components.ItemChange({
        formula: this.enhancementBonus ?? 0,
        type: "enh",
        flavor: "Enhancement",
      });
      return [...(this.actor?.changes.filter(({ target }) => targets.includes(target)) ?? []), enhancement];
    }

    #partsOf(changes, data) {
      for (const change of changes) change.evaluate(data);
      return partsOf(changes.filter(({ operator }) => operator !== "set"));
    }
  };
}
