import { useState } from "preact/hooks";
import type { BoardProps } from "../renderer";
import {
  type Draft,
  emptyDraft,
  finishedMove,
  type Move,
  movesOf,
  tapped,
  targetsFor,
} from "./moves";
import type { Spot } from "./spots";
import type { DuelView } from "./view";

/** How a card stands in the move being made. */
type Mark = "playable" | "target" | "picked";

/** Which card a person is reading, and how far they have got with a move. */
export interface Pointer {
  moves: Move[];
  draft: Draft;
  hovered: Spot | null;
  /** The card last tapped, which stays in the details. */
  pinned: Spot | null;
  markOf(spot: Spot): Mark | undefined;
  hover(spot: Spot | null): void;
  tap(spot: Spot): void;
  choose(verb: string): void;
  cancel(): void;
}

export function usePointer({ view, seat, controls }: BoardProps<DuelView>): Pointer {
  const [hovered, hover] = useState<Spot | null>(null);
  const [pinned, pin] = useState<Spot | null>(null);
  // A draft belongs to one decision, and must not outlive it into the next.
  const decision = `${view.event_count} ${controls?.legal}`;
  const [stored, store] = useState({ decision, draft: emptyDraft });
  const draft = stored.decision === decision ? stored.draft : emptyDraft;
  const moves = controls && seat !== null ? movesOf(controls.legal, view, seat) : [];
  const targets = targetsFor(moves, draft);

  function advance(next: Draft) {
    const move = finishedMove(moves, next);
    store({ decision, draft: move ? emptyDraft : next });
    if (!move) return;
    pin(null);
    hover(null);
    controls?.act(move.action);
  }

  return {
    moves,
    draft,
    hovered,
    pinned,
    markOf(spot) {
      if (spot === draft.source || draft.targets.includes(spot)) return "picked";
      if (targets.size > 0) return targets.has(spot) ? "target" : undefined;
      const move = moves.find(({ source }) => source === spot);
      return move && (move.verb === "target" ? "target" : "playable");
    },
    hover,
    tap(spot) {
      pin(spot === pinned ? null : spot);
      advance(tapped(moves, draft, spot));
    },
    choose: (verb) => advance({ ...draft, verb }),
    cancel: () => advance(emptyDraft),
  };
}
