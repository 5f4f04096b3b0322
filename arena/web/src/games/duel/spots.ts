import { type DuelView, type Row, type Slot, sideOf, zonesOf } from "./view";

/** Names a card that can be pointed at. */
export type Spot = string;

/** A card in a seat's graveyard, or with null in the deck that is being searched. */
export interface PileCard {
  graveyard: number | null;
  card: string;
}

export const zoneSpot = (seat: number, row: Row, zone: number): Spot => `${row} ${seat} ${zone}`;
export const handSpot = (seat: number, index: number): Spot => `hand ${seat} ${index}`;
export const pileSpot = ({ graveyard, card }: PileCard): Spot => `pile ${graveyard} ${card}`;

/** A card as the viewer knows it: `id` is absent if it is hidden, and `slot` off the field. */
export interface Sighting {
  id?: string;
  slot?: Slot;
}

export function lookAt(view: DuelView, spot: Spot | null): Sighting | undefined {
  const [area, seat, key] = spot?.split(" ") ?? [];
  if (area === "monster" || area === "support") {
    const slot = zonesOf(view, Number(seat), area)[Number(key)];
    return slot ? { id: slot.card, slot } : undefined;
  }
  const id = area === "hand" ? sideOf(view, Number(seat)).hand?.[Number(key)] : key;
  return id !== undefined && Object.hasOwn(view.cards, id) ? { id } : undefined;
}
