import { describe, expect, test } from "vitest";
import { buff, SWORD } from "../fixtures.js";
import { after, buttons, dragBy, flagsOf, gmsOf, ID, lineUp, messagesOf, offBalanceOf, open } from "./support.js";
import { SEEDS, sharedWith, stateOf, swimRolls, together } from "./support.js";

const pair = (a, more) => ({ tokens: { a: { items: [SWORD], ...a }, b: { swim: 30, at: [20, 0] } }, ...more });
const AUTO = { options: { autoSwim: true } };
const AFLOAT = { scene: { surface: 0 } };
const attack = (token) => token.actor.items.getName("Sword").use({ token, skipDialog: true });

describe.each(SEEDS)("with delays from seed %i", (seed) => {
  test("two GMs roll an NPC's check once", async () => {
    const table = await open(pair({ npc: true }, { gms: 2 }), seed);
    await lineUp(table, 3);
    await together(table, ...gmsOf(table).map(({ game }) => game.combat.startCombat()));
    expect(swimRolls(table)).toHaveLength(1);
    for (const client of table.world.clients) expect(offBalanceOf(table.token("a", client))).toHaveLength(1);
  });

  test("with no GM a player's check is rolled, and an NPC's waits for one", async () => {
    const table = await open({ gms: 0, ...AUTO, tokens: { a: {}, eel: { npc: true } } }, seed);
    await lineUp(table, 3);
    table.world.disconnect(await table.anyGM());
    const { combat } = table.clientOf("a").game;
    await together(table, combat.startCombat());
    await together(table, combat.nextTurn());
    expect(swimRolls(table)).toHaveLength(1);
    expect(offBalanceOf(table.token("a"))).toHaveLength(1);

    await together(table, table.connect(table.gmId));
    expect(swimRolls(table)).toHaveLength(2);
    expect(offBalanceOf(table.token("eel"))).toHaveLength(1);
    expect(table.world.server.refusals).toEqual([]);
  });

  test.each([0, 40, 80, 120, 200])("a reload %i ms into a turn neither repeats nor loses its check", async (delay) => {
    const table = await open(pair({}, AUTO), seed);
    void (await lineUp(table, 3)).startCombat();
    await after(table, delay);
    await together(table, table.reload(table.clientOf("a")));
    expect(swimRolls(table)).toHaveLength(1);
    expect(stateOf(table.gm, table.token("a", table.gm))).toMatchObject({ offBalance: true, breath: 19 });
  });

  describe.each([0, 40, 80, 120, 160, 200, 260])("a writer who leaves %i ms into a turn", (delay) => {
    async function leaveDuring(table, turn) {
      await after(table, delay);
      table.world.disconnect(table.clientOf("a"));
      await together(table, turn);
    }

    test("leaves one prompt for its Swim check", async () => {
      const table = await open(pair(), seed);
      await leaveDuring(table, (await lineUp(table)).startCombat());
      expect(buttons(table.gm, "swim")).toHaveLength(1);
    });

    test("leaves one Constitution check, and one card for its failure", async () => {
      const table = await open({ tokens: { a: { con: 1, swim: 30 } } }, seed);
      const combat = await lineUp(table, 1);
      for (let round = 0; round < 2; round++) await together(table, combat.nextRound());
      await leaveDuring(table, combat.nextRound());
      expect(messagesOf(table, "check").map(({ flags }) => flags[ID].card.notes)).toEqual([
        [{ rule: "breath.failed", passed: false }],
      ]);
      expect(buttons(table.gm, "drown")).toHaveLength(1);
    });
  });

  test("a rewound turn is not played again", async () => {
    const table = await open(pair({}, AUTO), seed);
    const combat = await lineUp(table);
    for (const step of ["startCombat", "nextTurn", "previousTurn", "nextRound", "previousTurn", "previousTurn"]) {
      await combat[step]();
    }
    await together(table, combat.nextRound());
    expect(swimRolls(table)).toHaveLength(2);
    expect(stateOf(table.gm, table.token("a", table.gm)).breath).toBe(18);
  });

  test("two owners and two GMs who all double-click the prompt roll once", async () => {
    const table = await open(pair({}, { gms: 2 }), seed, sharedWith("a", "b"));
    await together(table, (await lineUp(table)).startCombat());
    const prompts = table.world.clients.flatMap((client) => buttons(client, "swim"));
    expect(prompts).toHaveLength(4);
    for (const button of [...prompts, ...prompts]) button.click();
    await together(table);
    expect(swimRolls(table)).toHaveLength(1);
    expect(table.world.clients.flatMap((client) => buttons(client, "swim"))).toEqual([]);
  });

  test.each([0, 30, 60, 90, 150])("a token deleted %i ms into its roll raises no error", async (delay) => {
    const table = await open(pair({}, { ...AUTO, ...AFLOAT }), seed);
    await (await lineUp(table, 1)).startCombat();
    await after(table, delay);
    const { actor } = table.token("a", table.gm);
    await together(table, table.token("a", table.gm).delete());
    expect(offBalanceOf({ actor })).toEqual([]);
  });

  test("a token deleted as it acts raises no error", async () => {
    const table = await open(pair({ swim: 30 }), seed);
    await together(table, (await lineUp(table)).startCombat());
    await together(table, attack(table.token("a")), table.token("a", table.gm).delete());
    expect(messagesOf(table, "action")).toHaveLength(1);
  });

  describe.each(["the writer", "another owner", "the GM"])("on the client of %s", (who) => {
    async function beginTurn(face, more) {
      const table = await open(pair({}, more), seed, sharedWith("a", "b"));
      const client = { "the writer": table.clientOf("a"), "another owner": table.clientOf("b"), "the GM": table.gm }[
        who
      ];
      await lineUp(table, face);
      // The creature acts as soon as this client hears of the turn.
      await client.game.combat.startCombat();
      return { table, token: table.token("a", client) };
    }

    test("a due check is rolled before an attack", async () => {
      const { table, token } = await beginTurn(3);
      await together(table, attack(token));
      expect(swimRolls(table)).toHaveLength(1);
      expect(messagesOf(table, "action")[0].flags[ID].card.footing).toBe("floundering");
    });

    test("a due check is rolled once before a move of several legs", async () => {
      const { table, token } = await beginTurn(15);
      await together(table, dragBy(token, 1, 2));
      expect(swimRolls(table)).toHaveLength(1);
      expect(token.x).toBe(200);
    });

    test.each([false, true])("failing by 5 during a move takes it under afterwards (autoSwim %s)", async (autoSwim) => {
      const { table, token } = await beginTurn(2, { ...AFLOAT, options: { autoSwim } });
      await together(table, dragBy(token, 1, 2));
      expect(swimRolls(table)).toHaveLength(1);
      expect([token.x, token.elevation, flagsOf(token).sinking]).toEqual([200, -5, undefined]);
      expect(flagsOf(token).sunk).toEqual({ from: 0, drop: 5 });
    });

    test("a Swim roll from the sheet is the check", async () => {
      const { table, token } = await beginTurn(3);
      await together(table);
      await together(table, token.actor.rollSkill("swm", { skipDialog: true }));
      await together(table, attack(token));
      expect(swimRolls(table).map(({ roll }) => roll.dc)).toEqual([10]);
      expect(offBalanceOf(token)).toHaveLength(1);
    });
  });

  test("a writer who leaves passes the check on, with no wait for a timeout", async () => {
    const table = await open(pair(), seed);
    await together(table, (await lineUp(table, 3)).startCombat());
    const start = table.world.clock.now;
    const used = attack(table.token("a", table.gm));
    table.world.disconnect(table.clientOf("a"));
    await used;
    expect(table.world.clock.now - start).toBeLessThan(2000);
    await together(table);
    expect(messagesOf(table, "action")[0].flags[ID].card.footing).toBe("floundering");
  });

  test("a writer finishes what it has heard of when another takes over", async () => {
    const table = await open({ tokens: { a: {} } }, seed);
    const { userId } = table.clientOf("a");
    table.world.disconnect(table.clientOf("a"));
    await together(table);
    const { time } = table.gm.game;
    await Promise.all([6, 12, 18, 24].map((seconds) => time.advance(seconds)));
    await together(table, table.connect(userId));
    expect(stateOf(table.gm, table.token("a", table.gm)).breath).toBe(16);
  });
});

test("a sinking whose move another module refused happens when the turn ends", async () => {
  const veto = { id: "veto", setup: ({ Hooks }) => Hooks.on("preMoveToken", (_, { method }) => method !== "dragging") };
  const table = await open(pair({}, { ...AFLOAT, modules: [veto] }));
  const combat = await lineUp(table, 2);
  await together(table, combat.startCombat());
  await together(table, dragBy(table.token("a"), 1));
  await together(table, combat.nextTurn());
  expect(table.token("a").elevation).toBe(-5);
});

test("autoSwim rolls with no prompt", async () => {
  const table = await open(pair({}, AUTO));
  await together(table, (await lineUp(table)).startCombat());
  expect(messagesOf(table, "swimPrompt")).toEqual([]);
  expect(messagesOf(table, "check")).toHaveLength(1);
});

test("the GM's creatures post only a change of state, and only to the GM", async () => {
  const table = await open(pair({ npc: true }));
  const posted = [];
  for (const face of [15, 15, 3, 3, 15]) {
    await table.step({ do: "turn", who: "a", dice: { 20: [face] } });
    posted.push(table.newMessages.map(({ whisper, rolls }) => [whisper, rolls]));
  }
  const whisper = [[[table.gmId], []]];
  expect(posted).toEqual([[], [], whisper, [], whisper]);
});

test("a reload does not ask for a check that came to be needed in mid-turn", async () => {
  const table = await open(pair({ items: [buff("Freedom of Movement"), buff("Water Breathing")] }, AUTO));
  await together(table, (await lineUp(table)).startCombat());
  await together(table, table.token("a").actor.items.getName("Freedom of Movement").delete());
  await together(table, table.reload(table.clientOf("a")));
  expect(swimRolls(table)).toEqual([]);
});

test("a reload does not end an advantage won in this turn", async () => {
  const table = await open(pair({ subtypes: ["aquatic"], swim: 30 }, { ruleset: "classic" }));
  await table.step({ do: "turn", who: "a" });
  await table.step({ do: "position", who: "a", against: "b", dice: { 20: [20, 1] } });
  await together(table, table.reload(table.gm));
  expect(table.token("a").actor.statuses).toContain("positionalAdvantage");
});

test("a move that changes no state is the only write, and prepares no actor", async () => {
  const table = await open(pair({}, { ruleset: "classic" }));
  await table.step({ do: "turn", who: "a" });
  const { writes, actorResets } = table.world.counters;
  await together(table, dragBy(table.token("a"), 1));
  expect(table.world.counters).toEqual({ writes: writes + 1, actorResets });
});
