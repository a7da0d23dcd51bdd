import { inlineRoll } from "../foundry/dice.js";
import { deepClone } from "../foundry/utils.js";
import { HELD_MULTIPLIER } from "./action.js";

/** `total` is stored, and does not follow the rolls. */
class AttackDamage {
  flavor = "";
  total = 0;
  rolls = [];

  get half() {
    return Math.floor(this.total / 2);
  }
}

export const defineChatAttack = () =>
  class ChatAttack {
    constructor(action, { label = "", rollData = {}, targets = null, actionUse = null } = {}) {
      Object.assign(this, { action, label, rollData, targets, actionUse, isHealing: action.isHealing });
      Object.assign(this, {
        attack: null,
        critConfirm: null,
        damage: new AttackDamage(),
        critDamage: new AttackDamage(),
      });
      Object.assign(this, { hasAttack: false, hasCritConfirm: false, hasDamage: false, nonlethal: false });
      Object.assign(this, { notesOnly: true, damageRows: [], effectNotes: [] });
      rollData.critMult = 1;
      rollData.ablMult = rollData.action.ability.damageMult ?? HELD_MULTIPLIER[rollData.action.held] ?? 1;
    }

    get actor() {
      return this.action.actor;
    }

    /** On a threat this calls itself, and the confirmation inherits every part. */
    async addAttack({ extraParts = [], critical = false, conditionalParts = {} } = {}) {
      const { action, rollData } = this;
      Object.assign(this, { hasAttack: true, notesOnly: false });
      if (critical && action.critConfirmBonus) extraParts.push(`(${action.critConfirmBonus})[Critical Confirmation]`);
      extraParts.push(
        ...(conditionalParts[critical ? "attack.crit" : "attack.normal"] ?? []).map(({ formula }) => formula),
      );
      if (rollData.item.broken && !critical) extraParts.push("-2[Broken]");
      extraParts = extraParts.filter(Boolean);

      const roll = await action.rollAttack({ data: rollData, extraParts });
      this[critical ? "critConfirm" : "attack"] = roll;
      const multiplier = rollData.action.ability.critMult ?? 1;
      if (critical || action.isCombatManeuver || !roll.isCrit || multiplier <= 1) return;
      this.hasCritConfirm = true;
      rollData.critMult = multiplier;
      await this.addAttack({ extraParts, critical: true, conditionalParts });
    }

    /** A critical hit's rolls hold only the extra damage, but its total includes the normal damage. */
    async addDamage({ flavor, extraParts = [], critical = false, conditionalParts = {} } = {}) {
      Object.assign(this, { hasDamage: true, notesOnly: false });
      const damage = critical ? this.critDamage : this.damage;
      const data = deepClone(this.rollData);
      for (let repeat = critical ? Math.max(1, data.critMult - 1) : 1; repeat > 0; repeat--) {
        damage.rolls.push(...(await this.action.rollDamage({ data, extraParts, critical, conditionalParts })));
      }
      const total = [...damage.rolls, ...(critical ? this.damage.rolls : [])].reduce(
        (sum, roll) => sum + roll.total,
        0,
      );
      const minimum = !this.isHealing && total < 1;
      const nonlethal = minimum || this.action.nonlethal || this.action.item.system.properties?.nnl;
      if (nonlethal) this.nonlethal = true;
      damage.total = minimum ? 1 : total;
      damage.flavor = nonlethal
        ? "Nonlethal"
        : (flavor ?? (this.isHealing ? "Healing" : critical ? "Critical" : "Damage"));
    }

    /** Freezes the rolls into markup. A second call doubles the rows. */
    finalize() {
      const [normal, crit] = [this.damage.rolls, this.critDamage.rolls];
      for (const roll of [this.attack, this.critConfirm, ...normal, ...crit])
        if (roll) roll.inlineRoll = inlineRoll(roll);
      for (let row = 0; row < Math.max(normal.length, crit.length); row++)
        this.damageRows.push({ normal: normal[row], crit: crit[row] });
      return this;
    }
  };
