/** Sequential Attacks: with its setting on, a full attack from the dialog is one card per attack, on one `shared`. */
export function sequentialAttacks({ game, Hooks, libWrapper }, id) {
  async function process(wrapped, options) {
    const { shared, item } = this;
    const exempt = ["spell", "consumable"].includes(item.type) || item.subType === "classFeat";
    if (!game.settings.get(id, "sequentialAttacks") || options.skipDialog || exempt) return wrapped(options);
    if ((await this.checkRequirements()) > 0) return;
    await this.autoSelectAmmo();
    this.getRollData();
    await this.generateAttacks(true);
    const form = await this.createAttackDialog();
    if (!form) return;
    // Handing back to PF1 runs the steps above a second time, but for the dialog.
    if (!form.fullAttack || shared.attacks.length < 2) {
      this.createAttackDialog = async () => form;
      return wrapped(options);
    }

    this.formData = shared.formData = form;
    await this.alterRollData(form);
    Hooks.callAll("pf1CreateActionUse", this);
    await this.handleConditionals();
    await this.prepareChargeCost();
    if ((await this.checkAttackRequirements()) > 0) return;
    await this.getTargets();
    for (const attack of [...shared.attacks]) {
      Object.assign(shared, { attacks: [attack], chatAttacks: [] });
      this.getRollData();
      await this.getTargets();
      await this._rollAttackEntry(attack);
      await this.addFootnotes();
      if (!Hooks.call("pf1PreActionUse", this)) continue;
      await this.executeScriptCalls();
      await this._spend();
      await this.getMessageData();
      await this.postMessage();
      Hooks.callAll("pf1PostActionUse", this, shared.message);
    }
    return this;
  }

  Hooks.once("init", () => {
    game.settings.register(id, "sequentialAttacks", { scope: "world", default: false });
    libWrapper.register(id, "pf1.actionUse.ActionUse.prototype.process", process, "MIXED");
  });
}
