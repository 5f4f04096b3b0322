import type { ComponentChildren } from "preact";
import { say } from "../../language";
import { seatColour } from "../../theme";
import { between, distance, type Point } from "../motion";
import type { BoardProps } from "../renderer";
import { CardFace, StarIcon } from "./art";
import type { Choice } from "./choice";
import { Player } from "./Player";
import { chairs, crowdOf, positionAt, spotOf } from "./seating";
import { type Card, type Duel, duelsOnTable, fortuneOf, leaversOf, type RpsView } from "./view";
import { distinctNames, leavingInWords, words } from "./words";
import "./Room.css";

export function Room({ board, choice }: { board: BoardProps<RpsView>; choice: Choice }) {
  const { view, previous, seat, turnMs } = board;
  const names = distinctNames(board.names);
  const crowd = crowdOf(view.stars.length);
  const seating = chairs(view.stars.length, seat ?? 0);
  const chair = (seat: number) => seating[seat] ?? { x: 50, y: 50 };
  const spot = (seat: number) => spotOf(chair(seat), crowd);
  const duels = duelsOnTable(view);
  const key = (duel: Duel) => `${duel.round} ${duel.seats}`;

  return (
    <fieldset
      class={`rps-room ${crowd}`}
      aria-label={say(words.room)}
      style={{ "--beat": `${previous ? Math.min(turnMs, 1200) : 0}ms` }}
    >
      <div class="rps-table" />
      <svg class="rps-lines" aria-hidden="true">
        <marker
          id="rps-arrow"
          viewBox="0 -5 10 10"
          refX="6"
          markerWidth="5"
          markerHeight="5"
          orient="auto"
        >
          <path d="M0-5l10 5-10 5z" />
        </marker>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {duels.map((duel) => (
            <path
              key={key(duel)}
              class="clash"
              d={bowed(spot(duel.seats[0]), spot(duel.seats[1]))}
            />
          ))}
        </svg>
        {view.challenges.map(({ from, to }) => (
          <Line
            key={`${view.round} ${from}`}
            kind={from === seat || to === seat ? "challenge own" : "challenge"}
            from={spot(from)}
            to={shortOf(spot(from), spot(to))}
          />
        ))}
      </svg>
      {seating.map((chair, seat) => (
        <Player key={seat} board={board} seat={seat} chair={chair} choice={choice} />
      ))}
      {view.challenges.map(({ from, to, card }) => (
        <Laid key={`${view.round} ${from}`} seat={from} at={spot(from)} card={card}>
          <span class="visually-hidden">
            {say(words.challenges, { from: names[from] ?? "", to: names[to] ?? "" })}
          </span>
        </Laid>
      ))}
      {duels.map((duel) => (
        <Clash key={key(duel)} duel={duel} chair={chair} spot={spot} />
      ))}
      <Escapes view={view} names={names} />
    </fieldset>
  );
}

/** Announces those who escaped by the duels on the table. */
function Escapes({ view, names }: { view: RpsView; names: string[] }) {
  const escaped = duelsOnTable(view)
    .flatMap((duel) => leaversOf(view, duel))
    .filter((seat) => view.status[seat] === "escaped");
  return (
    <div class="rps-escapes" role="status">
      {escaped.map((seat) => (
        <p key={seat}>{leavingInWords(view, names, seat)}</p>
      ))}
    </div>
  );
}

/** A path that bends toward the middle, so that it does not pass under the neighbours' cards. */
function bowed(from: Point, to: Point): string {
  const bend = between(between(from, to, 0.5), { x: 50, y: 50 }, 0.8);
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
}

/** Where an arrow stops, so that a card lying at its target does not hide its tip. */
function shortOf(from: Point, to: Point): Point {
  return between(to, from, Math.min(0.45, 7 / distance(from, to)));
}

function Line({ kind, from, to }: { kind: string; from: Point; to: Point }) {
  return <line class={kind} x1={`${from.x}%`} y1={`${from.y}%`} x2={`${to.x}%`} y2={`${to.y}%`} />;
}

/** A card on the table. */
function Laid(props: { seat: number; at: Point; card?: Card; children: ComponentChildren }) {
  const { seat, at, card, children } = props;
  return (
    <div class="rps-laid" style={{ ...positionAt(at), "--side": seatColour(seat) }}>
      <CardFace card={card} />
      {children}
    </div>
  );
}

type Locate = (seat: number) => Point;

/** Both cards of a duel, and the star that flies from its loser to its winner. */
function Clash({ duel, chair, spot }: { duel: Duel; chair: Locate; spot: Locate }) {
  const loser = duel.seats.find((seat) => fortuneOf(duel, seat) === "lost");
  const start = loser === undefined ? null : positionAt(chair(loser));
  return (
    <div aria-hidden="true">
      {duel.seats.map((seat, side) => {
        const fortune = fortuneOf(duel, seat);
        return (
          <Laid key={seat} seat={seat} at={spot(seat)} card={duel.cards?.[side]}>
            <span class={`rps-fortune ${fortune}`}>
              {fortune === "tied" ? say(words.tie) : `${fortune === "won" ? "+" : "−"}★`}
            </span>
          </Laid>
        );
      })}
      {start && duel.winner !== null && (
        <span
          class="rps-prize"
          style={{ ...positionAt(chair(duel.winner)), "--left": start.left, "--top": start.top }}
        >
          <StarIcon />
        </span>
      )}
    </div>
  );
}
