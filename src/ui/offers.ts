/** The buttons on cards: who sees each, how long it applies, and what it does. */
import { awaitsStage, confirmDrowning } from "../features/breath";
import { overrule } from "../features/casting";
import { confirmCorrosion } from "../features/corrosion";
import { canSurface, surface } from "../features/depth";
import { canRegainBalance } from "../features/off-balance";
import { isDue } from "../features/swim-check";
import type { Card, Offer } from "../host/cards";
import { actorOf, isClaimed } from "../host/chat";
import { covers, OUT_OF_COMBAT } from "../host/combat";
import { readSubject, type Subject } from "../host/subject";
import { tokenFrom } from "../host/token";
import { requestDueCheck } from "../host/writer";
import { tryToRegainBalance } from "./actions";

export interface OfferContext {
  message: ChatMessage;
  card: Card;
}

interface OfferRule {
  gmOnly?: boolean;
  /** It stays open whatever becomes of the token. */
  lasts?: boolean;
  isOpen(context: OfferContext, subject: Subject | null): boolean;
  take(context: OfferContext, subject: Subject | null, element: HTMLElement): unknown;
}

const OFFERS: Record<Offer, OfferRule> = {
  swim: {
    isOpen: ({ card }, subject) =>
      subject !== null && isDue(subject) && covers(card.turn, subject.state.due ?? OUT_OF_COMBAT),
    take: (_, subject) => subject && requestDueCheck(subject.actor, subject.token),
  },
  surface: {
    isOpen: (_, subject) =>
      subject?.state.sunk !== undefined && canSurface(subject) && subject.swimmer.footing !== "floundering",
    take: (_, subject) => subject && surface(subject),
  },
  regain: {
    isOpen: (_, subject) => subject !== null && canRegainBalance(subject),
    take: (_, subject) => subject && tryToRegainBalance(subject.token),
  },
  overrule: {
    gmOnly: true,
    lasts: true,
    isOpen: ({ card }) => actorOf(card)?.items.get(card.item ?? "") !== undefined,
    take: ({ message }) => overrule(message),
  },
  drown: {
    gmOnly: true,
    isOpen: ({ card }, subject) => subject !== null && awaitsStage(subject, card),
    take: ({ message }) => confirmDrowning(message),
  },
  corrode: {
    gmOnly: true,
    lasts: true,
    isOpen: ({ card }) => actorOf(card) !== null,
    take({ message }, _, element) {
      const ticked = [...element.querySelectorAll<HTMLInputElement>("input[data-uw-item]")].filter(
        ({ checked }) => checked,
      );
      return confirmCorrosion(
        message,
        ticked.map(({ dataset }) => dataset.uwItem ?? ""),
      );
    },
  },
};

function subjectOf({ token }: Card): Subject | null {
  const document = tokenFrom(token);
  return document && readSubject(document);
}

export function isOffered(card: Card): boolean {
  return card.offer !== undefined && (OFFERS[card.offer].gmOnly ? game.user.isGM : actorOf(card)?.isOwner === true);
}

export const canLapse = ({ offer }: Card): boolean => offer !== undefined && !OFFERS[offer].lasts;

export function isOpen(context: OfferContext): boolean {
  const { card, message } = context;
  return card.offer !== undefined && !isClaimed(message) && OFFERS[card.offer].isOpen(context, subjectOf(card));
}

export async function takeOffer(context: OfferContext, element: HTMLElement): Promise<void> {
  const { card } = context;
  if (card.offer && isOpen(context)) await OFFERS[card.offer].take(context, subjectOf(card), element);
}
