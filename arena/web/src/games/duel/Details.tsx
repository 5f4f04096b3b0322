import { say } from "../../language";
import { CardFace, Values } from "./CardFace";
import { lookAt, type Sighting, type Spot } from "./spots";
import { byId, type DuelView } from "./view";
import { effectsOf, nameIn, notesOn, words } from "./words";

/** The card that the action is about, for a viewer who points at none. */
function inTheNews(view: DuelView): Sighting | undefined {
  const id = view.pending[0]?.card ?? view.events.findLast(({ card }) => card !== undefined)?.card;
  return id === undefined ? undefined : { id };
}

export function Details({ view, reading }: { view: DuelView; reading: (Spot | null)[] }) {
  const seen = reading.map((spot) => lookAt(view, spot)).find(Boolean) ?? inTheNews(view);
  const card = byId(view.cards, seen?.id);
  return (
    <section class="details" aria-label={say(words.details)}>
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
