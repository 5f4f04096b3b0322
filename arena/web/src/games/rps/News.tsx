import { say } from "../../language";
import { CardIcon, StarIcon } from "./art";
import { duelsOnTable, leaversOf, type RpsView } from "./view";
import { duelInWords, leavingInWords, sidesOf, words } from "./words";

interface NewsProps {
  view: RpsView;
  names: string[];
}

/** Every duel and departure so far, newest first. */
export function News({ view, names, seat }: NewsProps & { seat: number | null }) {
  return (
    <section class="rps-news" aria-label={say(words.news)}>
      {view.duels.length === 0 && <p class="muted">{say(words.noNews)}</p>}
      <ol>
        {view.duels.toReversed().map((duel) => (
          <li
            key={`${duel.round} ${duel.seats}`}
            class={duel.seats.some((one) => one === seat) ? "own" : undefined}
          >
            {leaversOf(view, duel).map((leaver) => (
              <strong key={leaver} class={view.status[leaver]}>
                {leavingInWords(view, names, leaver)}
              </strong>
            ))}
            <small>{duel.round}</small>
            <span>{duelInWords(duel, names)}</span>
            {sidesOf(duel).map(
              (side) => duel.cards && <CardIcon key={side} card={duel.cards[side]} />,
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Announces the latest escapes. It stays until the next, as a round of bots may last an instant. */
export function Escapes({ view, names }: NewsProps) {
  const escapes = view.duels.flatMap((duel) =>
    leaversOf(view, duel)
      .filter((seat) => view.status[seat] === "escaped")
      .map((seat) => ({ seat, duel })),
  );
  const latest = escapes.filter(({ duel }) => duel.round === escapes.at(-1)?.duel.round);
  const onTable = duelsOnTable(view);
  return (
    <div class="rps-escapes" role="status">
      {latest.map(({ seat, duel }) => (
        <p key={seat} class={onTable.includes(duel) ? "fresh" : undefined}>
          <StarIcon />
          {leavingInWords(view, names, seat)}
        </p>
      ))}
    </div>
  );
}
