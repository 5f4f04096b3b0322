import { say } from "../../language";
import { lookUp } from "../../lookUp";
import { CardFace, Values } from "./CardFace";
import { lookAt, type Sighting } from "./spots";
import type { Pointer } from "./usePointer";
import type { DuelView } from "./view";
import { effectsOf, nameIn, notesOn, words } from "./words";
import "./Details.css";

/** The card that the action is about, for a viewer who points at none. */
function inTheNews(view: DuelView): Sighting | undefined {
  const id = view.pending[0]?.card ?? view.events.findLast(({ card }) => card !== undefined)?.card;
  return id === undefined ? undefined : { id };
}

export function Details({ view, pointer }: { view: DuelView; pointer: Pointer }) {
  const { hovered, draft, pinned } = pointer;
  const seen =
    lookAt(view, hovered) ?? lookAt(view, draft.source) ?? lookAt(view, pinned) ?? inTheNews(view);
  const card = lookUp(view.cards, seen?.id);
  return (
    <section
      class="details"
      data-pinned={lookAt(view, pinned) !== undefined}
      aria-label={say(words.details)}
    >
      <CardFace id={seen?.id} card={card} />
      {seen ? (
        <>
          <div>
            <b class="title">{nameIn(view, seen.id)}</b>
            <small class="muted">{notesOn(view, card, seen.slot).join(" · ")}</small>
            {card?.kind === "monster" && <Values card={card} slot={seen.slot} />}
          </div>
          <p>{effectsOf(card).join(" ")}</p>
        </>
      ) : (
        <div class="muted">{say(words.noDetails)}</div>
      )}
    </section>
  );
}
