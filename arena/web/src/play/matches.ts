// Starting a match, and following the one in which the person has a seat.
import { Cell } from "../cell";
import { gameModule } from "../games/catalogue";
import { hash, link, matchRoute, navigate } from "../router";
import type { Game } from "../server/shapes";
import { subscribe } from "../server/socket";
import { me, withName } from "./identity";
import { notice } from "./notices";
import { request } from "./requests";
import { Sitting } from "./sitting";

/** The person's match. It stays after its end, for the result board. */
export const sitting = new Cell<Sitting | null>(null);

export function playLink(match: number): string {
  return link(["play", match]);
}

/** The bot that a newcomer should meet. */
export function usualOpponent(game: Game): string | undefined {
  return ["greedy", "random"].find((bot) => game.bots.includes(bot)) ?? game.bots[0];
}

/** Four makes a lively table, where the game allows it. */
export function usualSeats(game: Game): number {
  return Math.max(game.seats.min, Math.min(game.seats.max, 4));
}

export function playBots(game: Game): void {
  const opponents = Array<string>(usualSeats(game) - 1).fill(usualOpponent(game) ?? "");
  withName(() => request("play", { game: game.name, opponents }));
}

export function followMatches(): void {
  const seatIn = (match: number) => (sitting.value?.start.match === match ? sitting.value : null);

  subscribe("start", (start) => {
    const isResumed = start.match === me.value?.match;
    const isKnown = seatIn(start.match) !== null;
    sitting.set(new Sitting(start, gameModule(start.game).turnMs));
    if (!isResumed) notice.set(null);
    // A tab opened on some other page during a match stays there, and is offered the way back.
    if (isKnown || (isResumed && !matchRoute("", hash.value))) return;
    const replace = ["play/:match", "table/:id"].some((path) => matchRoute(path, hash.value));
    navigate(playLink(start.match), { replace });
  });
  subscribe("view", (view) => seatIn(view.match)?.onView(view));
  subscribe("turn", (turn) => seatIn(turn.match)?.onTurn(turn));
  subscribe("presence", (presence) => seatIn(presence.match)?.onPresence(presence));
  subscribe("void", (voided) => seatIn(voided.match)?.onEnding({ voided }));
  subscribe("end", (result) => {
    // A spectator's `end` has no observation, and this connection may be watching too.
    if ("observation" in result) seatIn(result.match)?.onEnding({ result });
  });
  subscribe("table", ({ table }) => {
    if (!table) sitting.set(null);
  });

  me.subscribe((welcome) => {
    const seat = sitting.value;
    const hasMissedEnd = seat && !seat.isOver && seat.start.match !== welcome?.match;
    if (!welcome || hasMissedEnd) sitting.set(null);
  });
}
