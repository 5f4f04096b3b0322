import { say } from "../../language";
import { lookUp } from "../../lookUp";
import { CardFace, Values } from "./CardFace";
import { lookAt, type Spot } from "./spots";
import type { Pointer } from "./usePointer";
import type { DuelView } from "./view";
import { effectsOf, nameIn, notesOn, words } from "./words";
import "./CardButton.css";

/** The card at a spot, wherever that is: it can be read, and picked if a legal action needs it. */
export function CardButton({
  view,
  spot,
  pointer,
}: {
  view: DuelView;
  spot: Spot;
  pointer: Pointer;
}) {
  const { id, slot } = lookAt(view, spot) ?? {};
  const card = lookUp(view.cards, id);
  const mark = pointer.markOf(spot);
  const values = card?.kind === "monster" ? (["attack", "defence"] as const) : [];
  const label = [
    nameIn(view, id),
    ...(mark === "playable" || mark === "target" ? [say(words[mark])] : []),
    ...values.map((value) => `${say(words[value])} ${slot?.[value] ?? card?.[value]}`),
    ...notesOn(view, card, slot),
  ];
  return (
    <button
      type="button"
      class="card-button"
      data-spot={spot}
      data-mark={mark}
      data-position={slot?.position}
      data-veiled={slot && card && !slot.face_up}
      aria-label={label.join(", ")}
      aria-description={effectsOf(card).join(" ")}
      aria-pressed={mark && mark === "picked"}
      onClick={() => pointer.tap(spot)}
      onPointerEnter={() => pointer.hover(spot)}
      onPointerLeave={() => pointer.hover(null)}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && pointer.hover(spot)}
      onBlur={() => pointer.hover(null)}
    >
      <CardFace id={id} card={card} />
      {slot && card?.kind === "monster" && <Values card={card} slot={slot} />}
    </button>
  );
}
