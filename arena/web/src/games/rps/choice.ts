import { useState } from "preact/hooks";
import type { Controls } from "../renderer";
import { type Card, parseOffer, type RpsView } from "./view";

export type Choice = ReturnType<typeof useChoice>;

/** The card and the opponent that a person has picked, in either order, from the legal actions. */
export function useChoice(controls: Controls | null, view: RpsView) {
  const step = `${view.round} ${view.phase}`;
  const [stored, store] = useState<{ step: string; card?: Card; rival?: number }>({ step });
  const picked = stored.step === step ? stored : { step };

  const legal = controls?.legal ?? [];
  const offers = legal.flatMap((action) => parseOffer(action) ?? []);
  const cards = [...new Set(offers.map((offer) => offer.card))];
  const rivals = [...new Set(offers.map((offer) => offer.rival))];
  const card = cards.length > 1 ? picked.card : cards[0];
  const rival = rivals.length > 1 ? picked.rival : rivals[0];

  return {
    cards,
    rivals,
    card,
    rival,
    offer: offers.find((offer) => offer.card === card && offer.rival === rival),
    plainActions: legal.filter((action) => !parseOffer(action)),
    pickCard: (card: Card) => cards.includes(card) && store({ ...picked, card }),
    pickRival: (rival: number) => rivals.includes(rival) && store({ ...picked, rival }),
    act: (action: string) => controls?.act(action),
  };
}
