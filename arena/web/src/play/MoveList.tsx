import { useCell } from "../cell";
import { gameModule } from "../games/catalogue";
import { say, type Text } from "../language";
import { SeatMark } from "../parts/SeatMark";
import { type Move, type Pace, pace, type Sitting } from "./sitting";

const paces: Record<Pace, { text: Text; next: Pace }> = {
  normal: { text: { en: "Pace: normal", zh: "节奏：正常" }, next: "fast" },
  fast: { text: { en: "Pace: fast", zh: "节奏：快速" }, next: "instant" },
  instant: { text: { en: "Pace: instant", zh: "节奏：即时" }, next: "normal" },
};

/** A button, because a list would take the arrow keys from the board. */
function PaceButton() {
  const { text, next } = paces[useCell(pace)];
  return (
    <button type="button" class="small" onClick={() => pace.set(next)}>
      {say(text)}
    </button>
  );
}

export function MoveList({ seat: { start }, moves }: { seat: Sitting; moves: Move[] }) {
  const { describe, describeSeen } = gameModule(start.game);
  const told = moves
    .map(({ step, before, after }) => ({
      step,
      words:
        step.action === undefined ? describeSeen?.(after, before) : describe(step.action, before),
    }))
    .filter(({ step, words }) => words !== undefined || step.stand_in);
  return (
    <section class="card play-moves">
      <header>
        <h2>{say({ en: "Moves", zh: "行动记录" })}</h2>
        <PaceButton />
      </header>
      {told.length === 0 && (
        <p class="muted">
          {say({ en: "Moves are listed here as they are made.", zh: "每一步都会记录在这里。" })}
        </p>
      )}
      <ol>
        {told.map(({ step, words }) => (
          <li key={`${step.turn} ${step.seat}`}>
            <SeatMark seat={step.seat} />
            <span>
              <b>{start.players[step.seat]}</b> {words}{" "}
              {step.stand_in && <span class="badge">{say({ en: "stand-in", zh: "托管" })}</span>}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
