// Turns the legal list into things to point at. It reads actions, and knows no rule behind them.

import { handSpot, type PileCard, pileSpot, type Spot, zoneSpot } from "./spots";
import { type DuelView, type Row, sideOf } from "./view";

/** One way to make a legal action: pick `source`, choose `verb`, then pick each of `targets`. */
export interface Move {
  action: string;
  verb: string;
  source: Spot | null;
  targets: Spot[];
  /** Set where the source is not on the table, and has to be laid out. */
  offer?: PileCard;
}

function readAction(action: string, view: DuelView, seat: number): Move[] {
  const [verb = "", first = "", second = "", ...rest] = action.split(" ");
  const own = (row: Row, zone: string) => zoneSpot(seat, row, Number(zone));
  const move = (source: Spot | null, more?: Partial<Move>): Move => ({
    action,
    verb,
    source,
    targets: [],
    ...more,
  });
  const fromPile = (offer: PileCard) => move(pileSpot(offer), { offer });
  switch (verb) {
    case "summon":
    case "set":
    case "play":
    case "discard": {
      const targets = rest.map((zone) => own("monster", zone));
      const hand = sideOf(view, seat).hand ?? [];
      return hand.flatMap((card, index) =>
        card === first ? move(handSpot(seat, index), { targets }) : [],
      );
    }
    case "activate":
      return [move(own("support", first))];
    case "flip":
    case "change":
      return [move(own("monster", first))];
    case "attack":
      return second === "direct"
        ? [move(own("monster", first), { verb: "direct" })]
        : [
            move(own("monster", first), {
              targets: [zoneSpot(1 - seat, "monster", Number(second))],
            }),
          ];
    case "target":
      return [move(zoneSpot(Number(first), second as Row, Number(rest[0])))];
    case "search":
      return [fromPile({ graveyard: null, card: first })];
    case "recover":
      return [fromPile({ graveyard: Number(first), card: second })];
    case "revive":
      return [
        { ...fromPile({ graveyard: Number(first), card: second }), verb: `revive ${rest[0]}` },
      ];
    default:
      return [move(null, { verb: action })];
  }
}

export const movesOf = (legal: readonly string[], view: DuelView, seat: number): Move[] =>
  legal.flatMap((action) => readAction(action, view, seat));

/** How far a person has got with a move. */
export interface Draft {
  source: Spot | null;
  verb: string | null;
  targets: Spot[];
}

export const emptyDraft: Draft = { source: null, verb: null, targets: [] };

const fitting = (moves: Move[], draft: Draft): Move[] =>
  moves.filter(
    (move) =>
      move.source === draft.source &&
      (draft.verb === null || move.verb === draft.verb) &&
      draft.targets.every((spot) => move.targets.includes(spot)),
  );

/** What can be done with the picked card, or with none picked, without a card. */
export const verbsFor = (moves: Move[], draft: Draft): string[] =>
  draft.verb === null ? [...new Set(fitting(moves, draft).map((move) => move.verb))] : [];

export const targetsFor = (moves: Move[], draft: Draft): Set<Spot> =>
  new Set(draft.verb === null ? [] : fitting(moves, draft).flatMap((move) => move.targets));

export const finishedMove = (moves: Move[], draft: Draft): Move | undefined =>
  fitting(moves, draft).find(
    (move) => move.verb === draft.verb && move.targets.length === draft.targets.length,
  );

/** The draft after a tap on a card. A second tap takes the first one back. */
export function tapped(moves: Move[], draft: Draft, spot: Spot): Draft {
  if (draft.targets.includes(spot))
    return { ...draft, targets: draft.targets.filter((other) => other !== spot) };
  if (targetsFor(moves, draft).has(spot)) return { ...draft, targets: [...draft.targets, spot] };
  const own = moves.filter((move) => move.source === spot);
  if (spot === draft.source || own.length === 0) return emptyDraft;
  // An attack is two taps, the attacker and its target.
  return {
    source: spot,
    verb: own.every((move) => move.verb === "attack") ? "attack" : null,
    targets: [],
  };
}
