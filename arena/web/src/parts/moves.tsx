// What a player's list of moves and a spectator's have in common.
import { gameModule } from "../games/catalogue";
import { say, type Text } from "../language";
import type { Step } from "../server/shapes";

/** A step, with the view in which it was taken and the one that it led to. */
export interface Move {
  step: Step;
  before: unknown;
  after: unknown;
}

export const movesTitle: Text = { en: "Moves", zh: "行动记录" };

/** Undefined for a secret action of which the views show nothing. */
export function moveInWords(game: string, { step, before, after }: Move): string | undefined {
  const { describe, describeSeen } = gameModule(game);
  return step.action === undefined ? describeSeen?.(after, before) : describe(step.action, before);
}

export function NoMoves() {
  return (
    <p class="muted">
      {say({ en: "Moves are listed here as they are played.", zh: "每一步都会依次列在这里。" })}
    </p>
  );
}

export function StandInBadge() {
  return <span class="badge">{say({ en: "stand-in", zh: "托管" })}</span>;
}
