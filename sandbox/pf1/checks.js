import { partsOf } from "./changes.js";

/** An actor's d20 checks. The caller's `parts`, `flavor`, `subject` and `speaker` are overwritten. */
export function checkMethods(client) {
  const { pf1, Hooks, ui, ChatMessage } = client.globals;
  const changesTo = (actor, path) =>
    actor.changes.filter((change) => change.getTargets(actor).includes(`system.${path}`));
  const book = (actor, id) => actor.system.attributes.spells.spellbooks[id];
  const refuse = (actor) => void ui.notifications.warn(`You do not have permission to use ${actor.name}.`);

  async function roll(actor, hook, id, options, fixed) {
    const speaker = ChatMessage.getSpeaker({ actor, token: options.token ?? actor.token });
    const rollOptions = {
      ...options,
      ...fixed,
      rollData: actor.getRollData(),
      speaker,
      chatTemplateData: { properties: [] },
    };
    if (!Hooks.call(`pf1PreActorRoll${hook}`, actor, rollOptions, id)) return;
    const result = await pf1.dice.d20Roll(rollOptions);
    if (result || hook !== "Skill") Hooks.callAll(`pf1ActorRoll${hook}`, actor, result, id);
    return result;
  }

  return {
    getSkillInfo(id) {
      const skill = this.system.skills[id];
      if (!skill) throw new Error(`Invalid skill ID '${id}'`);
      const name = skill.name || pf1.config.skills[id] || id;
      return { ...skill, id, name, fullName: name };
    },

    /** The roll is built from the actor's changes, not from the skill's `mod`. */
    async rollSkill(id, options = {}) {
      if (!this.isOwner) return refuse(this);
      const { fullName, rank } = this.getSkillInfo(id);
      const subject = { skill: id };
      const parts = partsOf(changesTo(this, `skills.${id}.mod`));
      const messageData = { system: { subject, config: { rank } } };
      return roll(this, "Skill", id, options, { parts, subject, messageData, flavor: `${fullName} Check` });
    },

    async rollAbilityTest(id, options = {}) {
      if (!this.isOwner) return refuse(this);
      const name = pf1.config.abilities[id];
      const parts = [`@abilities.${id}.mod[${name}]`, ...partsOf(changesTo(this, `abilities.${id}.checkMod`))];
      return roll(this, "Ability", id, options, { parts, subject: { ability: id }, flavor: `${name} Test` });
    },

    async rollSavingThrow(id, options = {}) {
      if (!this.isOwner) return refuse(this);
      const changes = changesTo(this, `attributes.savingThrows.${id}.total`).filter((c) => c.operator !== "set");
      const parts = [`@attributes.savingThrows.${id}.base[Base]`, ...partsOf(changes)];
      return roll(this, "Save", id, options, {
        parts,
        subject: { save: id },
        flavor: `${pf1.config.savingThrows[id]} Save`,
      });
    },

    /** This and `rollCL` check no ownership, and throw on an unknown book. */
    async rollConcentration(id, options = {}) {
      if (!book(this, id)) throw new TypeError(`No spellbook "${id}"`);
      const sources = this.getSourceDetails(`system.attributes.spells.spellbooks.${id}.concentration.total`);
      const parts = sources.map(({ name, value }) => `${value}[${name}]`);
      const subject = { core: "concentration", spellbook: id };
      return roll(this, "Concentration", id, options, { parts, subject, flavor: "Concentration Check" });
    },

    async rollCL(id, options = {}) {
      const parts = [`${book(this, id).cl.total}[Caster Level]`];
      return roll(this, "Cl", id, options, {
        parts,
        subject: { core: "cl", spellbook: id },
        flavor: "Caster Level Check",
      });
    },
  };
}
