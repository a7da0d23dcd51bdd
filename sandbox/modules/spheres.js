const PROGRESSION = { high: 1, mid: 0.75, low: 0.5 };

/** pf1spheres: caster level from classes, and checks of its own that fire none of PF1's concentration hooks. */
export function spheres({ pf1, Hooks, ChatMessage }) {
  Hooks.on("pf1PrepareBaseActorData", (actor) => {
    if (!actor.system.abilities) return;
    const rate = (item) => PROGRESSION[item.flags.pf1spheres?.casterProgression] ?? 0;
    const classes = actor.items.filter((item) => item.type === "class" && rate(item) > 0);
    const cl = classes.reduce((sum, item) => sum + Math.floor(item.system.level * rate(item)), 0);
    const msb = classes.reduce((sum, item) => sum + item.system.level, 0);
    const talents = actor.items.filter((item) => item.subType === "magicTalent");
    const bySphere = Object.fromEntries(talents.map((item) => [item.flags.pf1spheres?.sphere, { total: cl }]));
    actor.system.spheres = {
      cl: { ...bySphere, base: cl, total: cl },
      msb: { base: msb, total: msb },
      concentration: {},
    };

    // The `token` option is ignored, and the speaker is found from the actor.
    const check = (name, key) => async (options) => {
      if (!actor.isOwner) return;
      const parts = [`${actor.system.spheres[key].total}[${name}]`];
      const speaker = ChatMessage.getSpeaker({ actor });
      const rollOptions = {
        ...options,
        parts,
        speaker,
        subject: { pf1spheres: key },
        flavor: `${name} Check`,
        chatTemplateData: { properties: [] },
      };
      if (!Hooks.call(`pf1spheresPreActorRoll${name}`, actor, rollOptions)) return;
      const result = await pf1.dice.d20Roll(rollOptions);
      Hooks.callAll(`pf1spheresActorRoll${name}`, actor, result);
      return result;
    };
    actor.spheres = { rollConcentration: check("Concentration", "concentration"), rollMsb: check("Msb", "msb") };
  });

  Hooks.on("pf1PrepareDerivedActorData", ({ system, flags }) => {
    if (!system.spheres) return;
    system.spheres.cam = system.abilities[flags.pf1spheres?.castingAbility]?.mod ?? 0;
    system.spheres.concentration.total = system.spheres.msb.total + system.spheres.cam;
  });
}
