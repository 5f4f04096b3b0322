import { duration } from "../format";
import type { GameModule } from "../games/renderer";
import { say } from "../language";
import { SeatMark } from "../parts/SeatMark";
import type { Step } from "../server/shapes";
import type { Frame } from "./frames";

/** Older steps come into the list as the viewer goes back. */
const stepsListed = 120;

/** The steps that led to the last of `frames`, newest first. */
export function Moves(props: { module: GameModule; frames: Frame[]; seek(turn: number): void }) {
  const { module, frames, seek } = props;
  const steps: Step[] = [];
  for (let turn = frames.length - 1; turn > 0 && steps.length < stepsListed; --turn) {
    steps.push(...(frames[turn]?.steps ?? []));
  }
  if (steps.length === 0) {
    return (
      <p class="muted">
        {say({ en: "Moves are listed here as they are played.", zh: "每一步都会依次列在这里。" })}
      </p>
    );
  }
  const inWords = (action: string | undefined, turn: number) =>
    action === undefined
      ? module.describeSeen?.(frames[turn + 1]?.view, frames[turn]?.view)
      : module.describe(action, frames[turn]?.view);
  return (
    <ol class="moves">
      {steps.map(({ turn, seat, action, micros, note, stand_in }) => (
        <li key={`${turn} ${seat}`}>
          <button
            type="button"
            tabIndex={-1}
            aria-current={turn === frames.length - 2 && "step"}
            title={action}
            onClick={() => seek(turn + 1)}
          >
            <span class="moves-turn">{turn}</span>
            <SeatMark seat={seat} />
            <span>
              {inWords(action, turn) ?? (
                <i class="muted">{say({ en: "not shown", zh: "未公开" })}</i>
              )}{" "}
              {stand_in && <span class="badge">{say({ en: "stand-in", zh: "替补" })}</span>}
            </span>
            <span class="moves-time">{duration(micros)}</span>
            {note && <q class="moves-note">{note}</q>}
          </button>
        </li>
      ))}
    </ol>
  );
}
