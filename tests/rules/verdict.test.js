import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { dealsNothing, scaleDamage } from "../../src/rules/damage";
import { sumOf } from "../../src/rules/note";
import { judgeUse } from "../../src/rules/verdict";
import { attempt, bow, rulesOf, SEED, spell, swimmer, target, water, weapon } from "./facts.js";

const DRY = swimmer({}, { water: null });
const judge = (preset, facts, targets = [], options = {}) =>
  judgeUse(attempt(facts), targets, rulesOf(preset, options));
const rulesIn = (notes) => notes.map(({ rule }) => rule);

describe("melee", () => {
  const FOOTINGS = {
    freedom: [{ traits: ["freedom"] }],
    swimming: [{}],
    floundering: [{}, { failedSwim: true }],
  };
  const blow = (preset, user, facts) => {
    const { attack, scales } = judge(preset, { user, ...facts });
    return [sumOf(attack), scales.length > 0];
  };

  it.each([
    ["spheres", "freedom", ["slashing"], 0, false],
    ["spheres", "swimming", ["bludgeoning"], -2, false],
    ["spheres", "swimming", ["bludgeoning", "piercing"], 0, false],
    ["spheres", "swimming", [], -2, false],
    ["spheres", "floundering", ["piercing"], -2, true],
    ["core", "swimming", ["slashing"], -2, true],
    ["core", "swimming", ["piercing"], 0, false],
    ["classic", "swimming", ["bludgeoning", "slashing"], -3, false],
    ["classic", "floundering", ["bludgeoning"], -6, false],
    ["core", "floundering", null, 0, false],
  ])("%s, %s, %j: %d to hit, halved %s", (preset, footing, kinds, attack, halved) => {
    const [sheet, at] = FOOTINGS[footing];
    expect(blow(preset, swimmer(sheet, at, preset), { weapon: weapon({ kinds }) })).toEqual([attack, halved]);
  });

  it.each([
    [{ traits: ["aquaticCombatant"] }, { kinds: ["slashing"] }, 0, false],
    [{ traits: ["aquaticCombatant"] }, { kinds: ["bludgeoning"] }, 0, true],
    [{ traits: ["aquaticCombatant"] }, { kinds: ["bludgeoning"], isUnarmed: true }, 0, false],
    [{ traits: ["aquadynamicFocus"] }, {}, -2, true],
    [{ traits: ["aquadynamicFocus"] }, { hasWeaponFocus: () => true }, 0, false],
    [{ traits: ["swimUnlock"], swimRanks: 14 }, {}, -2, true],
    [{ traits: ["swimUnlock"], swimRanks: 15 }, {}, 0, false],
    [{ traits: ["meleeUnhindered"] }, {}, 0, false],
  ])("under Core, %j with %j: %d to hit, halved %s", (sheet, arm, attack, halved) => {
    expect(blow("core", swimmer(sheet), { weapon: weapon(arm) })).toEqual([attack, halved]);
  });

  it("only mentions Core's grapple penalty", () => {
    const { attack, notes } = judge("core", { isManeuver: true });
    expect([attack, rulesIn(notes)]).toEqual([[], ["melee.grapple"]]);
  });
});

describe("ranged", () => {
  it.each([
    ["spheres", target(100, { water: 5 }), -4],
    ["spheres", target(85, { water: 5 }), -2],
    ["core", target(150, { water: 10 }), -6],
    ["classic", target(50), 0],
  ])("%s, %j: %d", (preset, aim, penalty) => {
    expect(sumOf(judge(preset, { weapon: bow(100) }, [aim]).attack)).toBe(penalty);
  });

  it("leaves a shot alone that crosses no water", () => {
    const { attack, setsRangePenalty } = judge("spheres", { user: DRY, weapon: bow(10) }, [target(50, { water: 0 })]);
    expect([attack, setsRangePenalty]).toEqual([[], false]);
  });

  it("rolls against the worst target, and gives each other its own total", () => {
    const { attack, targets } = judge("spheres", { weapon: bow(100) }, [target(10), target(60), target(30)]);
    expect([sumOf(attack), targets.map(({ attackOffset }) => attackOffset)]).toEqual([-6, [4, 0, 2]]);
  });

  it("lists what each distance would cost when nothing is targeted", () => {
    const bands = judge("spheres", { weapon: bow(100) }).notes.filter(({ rule }) => rule === "ranged.band");
    expect(bands.slice(0, 3).map(({ feet, numbers }) => [feet.distance, numbers.penalty])).toEqual([
      [25, 0],
      [50, -2],
      [75, -4],
    ]);
  });

  it("warns past the last increment, by counted range only under Classic", () => {
    const warns = (preset, feet) =>
      rulesIn(judge(preset, { weapon: bow(10) }, [target(feet)]).notes).includes("ranged.extreme");
    expect([warns("spheres", 100), warns("spheres", 105), warns("classic", 50), warns("classic", 55)]).toEqual([
      false,
      true,
      false,
      true,
    ]);
  });

  it("never gets easier with more water", () => {
    const feet = fc.nat(40).map((squares) => squares * 5);
    fc.assert(
      fc.property(
        fc.constantFrom("spheres", "classic", "core"),
        feet,
        feet,
        feet,
        fc.boolean(),
        (preset, air, wet, more, farShot) => {
          const penalty = (crossed) =>
            sumOf(
              judge(preset, { weapon: bow(30, { farShot }) }, [target(air + wet + more, { water: crossed })]).attack,
            );
          expect(penalty(wet + more)).toBeLessThanOrEqual(penalty(wet));
        },
      ),
      SEED,
    );
  });
});

describe("cover", () => {
  const coverOf = (preset, facts, immersion, options) =>
    judge(preset, { user: DRY, ...facts }, [target(5, { immersion })], options).targets[0].cover;

  it("helps only the save against mundane fire that needs no attack roll", () => {
    expect(coverOf("spheres", { hasAttackRoll: false, fire: "mundane" }, "submerged")).toMatchObject({
      armourClass: 0,
      reflex: 2,
      missChance: 0,
    });
  });

  it("is ignored under Core by a melee attacker with freedom, but not by an archer", () => {
    const user = swimmer({ traits: ["freedom"] }, { water: null });
    expect(judge("core", { user }, [target(5)]).refusal).toBeUndefined();
    expect(coverOf("core", { user, isMelee: false }, "surface").armourClass).toBe(8);
  });
});

describe("fire and casting", () => {
  const dcs = (verdict) => verdict.checks.map(({ kind, dc }) => [kind, dc]);

  it.each([
    ["spheres", { components: ["verbal", "somatic"] }, true, 21],
    ["spheres", { components: ["verbal", "somatic"], source: "sphere" }, true, 22],
    ["spheres", { components: ["verbal", "material"] }, true, 18],
    ["spheres", { components: ["somatic"] }, false, null],
    ["core", { source: "spellLike" }, false, 18],
    ["core", { source: "wand" }, false, null],
    ["core", { source: "followUp" }, false, null],
  ])("%s, %j, Off Balance %s: DC %s", (preset, magic, offBalance, dc) => {
    expect(dcs(judge(preset, { spell: spell(magic), offBalance }))).toEqual(dc ? [["concentration", dc]] : []);
  });

  it("refuses a Core fire spell across the surface, from either side", () => {
    const fireball = { spell: spell(), fire: "magical", hasAttackRoll: false };
    expect(judge("core", { ...fireball, user: DRY }, [target(30)]).refusal.rule).toBe("fire.surface");
    expect(judge("core", fireball, [target(30, { immersion: "surface" })]).refusal.rule).toBe("fire.surface");
  });

  it("leaves fire alone between the bank and the surface", () => {
    const user = swimmer({}, { water: water({ surface: 0 }) });
    expect(
      judge("classic", { user, spell: spell(), fire: "magical" }, [target(30, { immersion: "dry" })]).refusal,
    ).toBeUndefined();
  });

  it.each([
    [{}, true],
    [{ itemTraits: ["waterproof"] }, false],
    [{ user: swimmer({ traits: ["airBubble"] }) }, false],
    [{ fire: "magical" }, false],
  ])("with waterproofing required, %j is refused: %s", (facts, refused) => {
    expect(
      judge("spheres", { fire: "technological", ...facts }, [], { fireNeedsWaterproofing: true }).refusal !== undefined,
    ).toBe(refused);
  });
});

describe("scaling damage", () => {
  const parts = fc.array(
    fc.record({ nature: fc.constantFrom("physical", "fire", "other"), amount: fc.integer({ min: -3, max: 40 }) }),
  );
  const total = (list, nature) =>
    list.filter((part) => part.nature === nature).reduce((sum, { amount }) => sum + amount, 0);

  it("rounds the normal hit and the whole critical hit down once each, and spares the riders", () => {
    fc.assert(
      fc.property(parts, parts, (normal, extra) => {
        const whole = [...normal, ...extra];
        const halved = scaleDamage(whole, { of: "physical", factor: 0.5 });
        expect(total(halved.slice(0, normal.length), "physical")).toBe(Math.floor(total(normal, "physical") / 2) + 0);
        expect(total(halved, "physical")).toBe(Math.floor(total(whole, "physical") / 2) + 0);
        expect(halved.filter(({ nature }) => nature !== "physical")).toEqual(
          whole.filter(({ nature }) => nature !== "physical"),
        );
      }),
      SEED,
    );
  });

  it("lets only a hit of pure quenched fire deal nothing", () => {
    const quenched = [{ of: "fire", factor: 0 }];
    const [fire, blow] = [
      { nature: "fire", amount: 4 },
      { nature: "physical", amount: 0 },
    ];
    expect([dealsNothing([fire], quenched), dealsNothing([fire, blow], quenched)]).toEqual([true, false]);
  });
});
