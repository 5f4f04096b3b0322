import { say, type Text } from "../language";
import { SeatMark } from "../parts/SeatMark";
import type { Presence } from "./messages";
import type { Scene, Sitting } from "./sitting";
import "../parts/roster.css";

const absences: Record<Exclude<Presence, "present">, Text> = {
  away: { en: "Away", zh: "已掉线" },
  stand_in: { en: "A stand-in plays", zh: "托管中" },
  resigned: { en: "Resigned", zh: "已认输" },
  faulted: { en: "Forfeited", zh: "已判负" },
};

export function Absence({ state }: { state: Presence | undefined }) {
  if (!state || state === "present") return null;
  return <span class="badge warning">{say(absences[state])}</span>;
}

export function Players({ seat: { start }, scene }: { seat: Sitting; scene: Scene }) {
  const isAwaited = (seat: number) =>
    scene.frame?.toMove.includes(seat) && (seat !== start.seat || scene.asked !== null);
  return (
    <ul class="card roster" aria-label={say({ en: "Players", zh: "玩家" })}>
      {start.players.map((name, seat) => (
        <li key={seat}>
          <SeatMark seat={seat} />
          <span class="roster-name">{name}</span>
          {seat === start.seat && <span class="badge">{say({ en: "You", zh: "你" })}</span>}
          <Absence state={scene.presence[seat]} />
          {isAwaited(seat) && (
            <span class="badge good roster-end">{say({ en: "To move", zh: "行动中" })}</span>
          )}
        </li>
      ))}
    </ul>
  );
}
