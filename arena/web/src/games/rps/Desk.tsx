import { say, sayKnown } from "../../language";
import { CardFace } from "./art";
import type { Choice } from "./choice";
import { cards, type Hand, type RpsView } from "./view";
import { cardWords, offerWords, plainActionWords, words } from "./words";
import "./Desk.css";

interface DeskProps {
  view: RpsView;
  names: string[];
  seat: number;
  hand: Hand;
  choice: Choice;
}

/** A person's hand and buttons. None is ever `disabled`, which would lose the keyboard's focus. */
export function Desk({ view, names, seat, hand, choice }: DeskProps) {
  const { offer, plainActions } = choice;
  return (
    <div class="rps-desk">
      <fieldset class="rps-hand" aria-label={say(words.hand)}>
        {cards.map((card) => (
          <button
            key={card}
            type="button"
            class={hand[card] === 0 ? "spent" : undefined}
            aria-label={say(words.held, { card: say(cardWords[card]), count: hand[card] })}
            aria-pressed={choice.card === card}
            aria-disabled={!choice.cards.includes(card)}
            onClick={() => choice.pickCard(card)}
          >
            <CardFace card={card} />
            <i>{hand[card]}</i>
            {say(cardWords[card])}
          </button>
        ))}
      </fieldset>
      <div class="rps-actions">
        <p aria-live="polite">{situation(view, names, seat)}</p>
        <button
          type="button"
          class={offer ? "rps-offer primary" : "rps-offer"}
          hidden={choice.rivals.length === 0}
          aria-disabled={!offer}
          onClick={() => offer && choice.act(offer.action)}
        >
          {offerInWords(choice, names)}
        </button>
        {plainActions.map((action) => (
          <button key={action} type="button" onClick={() => choice.act(action)}>
            {sayKnown(plainActionWords, action)}
          </button>
        ))}
      </div>
    </div>
  );
}

function situation(view: RpsView, names: string[], seat: number): string {
  const own = view.challenges.find(({ from }) => from === seat);
  const rivals = view.challenges.filter(({ to }) => to === seat).map(({ from }) => names[from]);
  const sentences = [
    own ? say(words.yourChallenge, { to: names[own.to] ?? "" }) : "",
    rivals.length > 0 ? say(words.challengesYou, { from: rivals.join(", ") }) : "",
  ];
  return sentences.join(" ").trim();
}

/** The offer that the button makes, or what has yet to be chosen. */
function offerInWords({ offer, card, rival }: Choice, names: string[]): string {
  if (offer) {
    const name = names[offer.rival] ?? "";
    return say(offerWords[offer.verb], { name, card: say(cardWords[offer.card]) });
  }
  if (card) return say(words.pickRival);
  return say(rival === undefined ? words.pickBoth : words.pickCard);
}
