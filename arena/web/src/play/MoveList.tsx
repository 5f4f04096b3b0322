import { useCell } from "../cell";
import { gameModule } from "../games/catalogue";
import { say, type Text } from "../language";
import { SeatMark } from "../parts/labels";
import { type Move, type Pace, pace, type Sitting } from "./sitting";

const paces: Record<Pace, Text> = {
  normal: { en: "Normal", zh: "正常" },
  fast: { en: "Fast", zh: "快速" },
  instant: { en: "Instant", zh: "即时" },
};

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
        <label class="muted">
          {say({ en: "Pace", zh: "节奏" })}{" "}
          <select
            value={useCell(pace)}
            onChange={({ currentTarget }) => {
              pace.set(currentTarget.value as Pace);
              // The arrow keys are for the board.
              currentTarget.blur();
            }}
          >
            {Object.entries(paces).map(([value, text]) => (
              <option key={value} value={value}>
                {say(text)}
              </option>
            ))}
          </select>
        </label>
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
              {step.stand_in && <span class="badge">{say({ en: "stand-in", zh: "替补" })}</span>}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
