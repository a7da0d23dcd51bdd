/** A stored card, as this user may see it. */
import type { Card, CardAttack } from "../host/cards";
import { actorOf } from "../host/chat";
import { text } from "../host/module";
import { isSeen, tokenFrom, visibleName } from "../host/token";
import { feetInSystemUnit, tidy } from "../host/units";
import { signed } from "../host/wording";
import { isMissed } from "../rules/cover";
import { PRESETS } from "../rules/ruleset";
import { viewNote } from "./notes";

type CardTarget = NonNullable<Card["targets"]>[number];

export function viewCard(card: Card) {
  const actor = actorOf(card);
  // Like PF1's own notes, the workings of the GM's creatures are for those who may open their sheets.
  const showsWorkings =
    game.user.isGM || (actor !== null && (actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER")));
  const attacks = card.attacks ?? [];
  const state = showsWorkings && card.immersion && card.immersion !== "dry" && card.footing;
  const itemName = (id: string | undefined) => actor?.items.get(id ?? "")?.name;
  return {
    kind: card.kind,
    title: text(card.kind === "use" && card.immersion === "dry" ? "Card.fromLand" : `Card.${card.kind}`),
    state: state ? `${text(`Immersion.${card.immersion}`)} · ${text(`Footing.${state}`)}` : null,
    item: itemName(card.item),
    notes: showsWorkings ? card.notes.map(viewNote) : [],
    damage: attacks.flatMap((attack, index) => viewDamage(attack, attacks.length > 1 ? index + 1 : null)),
    targets: (card.targets ?? []).flatMap((target) => viewTarget(target, attacks)),
    gear: card.gear?.map(({ item, wear, notes }) => ({
      id: item,
      name: itemName(item),
      wear,
      notes: notes.map(viewNote),
    })),
    presets: card.kind === "welcome" && game.user.isGM ? Object.keys(PRESETS) : null,
    area: card.spread && tidy(card.spread / feetInSystemUnit()),
    outcome: card.outcome && { shift: card.outcome !== "provokes", provokes: card.outcome === "provokes" },
    drift: card.kind === "drift" ? card.notes[0]?.feet?.distance : null,
    isGM: game.user.isGM,
  };
}

function viewDamage(attack: CardAttack, number: number | null) {
  return (["damage", "critical"] as const).flatMap((kind) => {
    const change = attack[kind];
    if (!change || change.before === change.after) return [];
    const label = text(`Card.${kind}`);
    return [{ ...change, label: number ? text("Card.ofAttack", { label, number }) : label }];
  });
}

function viewTarget({ token: uuid, attackOffset, cover }: CardTarget, attacks: CardAttack[]) {
  const token = tokenFrom(uuid);
  if (uuid !== null && !(token && isSeen(token))) return [];
  const { armourClass = 0, reflex = 0, missChance = 0 } = cover ?? {};
  const missRolls = missChance > 0 ? attacks.flatMap(({ missRoll }) => missRoll ?? []) : [];
  const totals = attacks.flatMap(({ total }) => (total === undefined ? [] : [total + attackOffset]));
  const facts = [
    armourClass > 0 && text("Card.armourClass", { bonus: signed(armourClass) }),
    reflex > 0 && text("Card.reflex", { bonus: signed(reflex) }),
    missChance > 0 && text("Card.missChance", { percent: missChance }),
    attackOffset !== 0 && totals.length > 0 && text("Card.ownTotal", { totals: totals.join(", ") }),
  ].filter(Boolean);
  return [
    {
      uuid,
      image: token?.texture.src,
      name: (token && visibleName(token)) ?? text("Card.target"),
      reason: cover && viewNote({ rule: cover.rule }).text,
      facts: facts.length > 0 ? facts.join(", ") : text("Card.asRolled"),
      armourClass,
      missChance,
      missRolls: missRolls.map((roll) => ({ roll, missed: isMissed(missChance, roll) })),
      missed: missRolls.some((roll) => isMissed(missChance, roll)),
    },
  ];
}
