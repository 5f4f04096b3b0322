import { say } from "../../language";
import { seatColour } from "../../theme";
import type { Point } from "../motion";
import type { BoardProps } from "../renderer";
import { CardFace, CardIcon, Portrait, StarIcon } from "./art";
import type { Choice } from "./choice";
import { positionAt } from "./seating";
import { cards, duelsOnTable, type Fortune, fortuneOf, type RpsView } from "./view";
import { cardWords, distinctNames, statusWords, words } from "./words";
import "./Player.css";

interface PlayerProps {
  board: BoardProps<RpsView>;
  seat: number;
  chair: Point;
  choice: Choice;
}

export function Player({ board, seat, chair, choice }: PlayerProps) {
  const { view, names, playing } = board;
  const status = view.status[seat] ?? "playing";
  const hand = seat === board.seat && !playing ? view.cards : view.hands?.[seat];
  const isOwn = playing && seat === board.seat;
  const isOpen = choice.rivals.includes(seat);
  const stars = view.stars[seat] ?? 0;
  const count = view.counts[seat] ?? 0;

  const label = [
    say(words.player, { name: distinctNames(names)[seat] ?? "", stars, count }),
    ...(hand ? cards : []).map((card) =>
      say(words.held, { card: say(cardWords[card]), count: hand?.[card] ?? 0 }),
    ),
    say(statusWords[status]),
  ].join("; ");
  const common = {
    class: `rps-player ${status}${isOwn ? " own" : ""}${isOpen ? " open" : ""}`,
    style: { ...positionAt(chair), "--side": seatColour(seat) },
    title: label,
    "aria-label": label,
  };
  const content = (
    <>
      <span class="rps-face">
        <Portrait seat={seat} mood={moodOf(view, seat)} />
        <i>{isOwn ? say(words.you) : seat}</i>
      </span>
      <b>{names[seat]}</b>
      <span class="rps-holdings">
        <span>
          <StarIcon />
          {stars}
        </span>
        {status === "playing" && (
          <span>
            <CardFace />
            {count}
          </span>
        )}
      </span>
      {status !== "playing" && <em>{say(statusWords[status])}</em>}
      {status === "playing" && hand && (
        <span class="rps-holdings rps-shown-hand">
          {cards.map((card) => (
            <span key={card}>
              <CardIcon card={card} />
              {hand[card]}
            </span>
          ))}
        </span>
      )}
    </>
  );

  if (!playing || isOwn) {
    return (
      <div role="img" {...common}>
        {content}
      </div>
    );
  }
  return (
    <button
      type="button"
      {...common}
      aria-pressed={choice.rival === seat}
      aria-disabled={!isOpen}
      onClick={() => choice.pickRival(seat)}
    >
      {content}
    </button>
  );
}

function moodOf(view: RpsView, seat: number): Fortune {
  if (view.status[seat] !== "playing") return view.status[seat] === "escaped" ? "won" : "lost";
  const duel = duelsOnTable(view).find(({ seats }) => seats.includes(seat));
  return duel ? fortuneOf(duel, seat) : "tied";
}
