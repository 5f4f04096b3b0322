import { say } from "../language";
import { seatColour } from "../theme";
import "./SeatMark.css";

/** A seat's number on its colour. */
export function SeatMark({ seat }: { seat: number }) {
  return (
    <span class="seat-mark" style={{ background: seatColour(seat) }}>
      <span class="visually-hidden">{say({ en: "Seat ", zh: "座位 " })}</span>
      {seat}
    </span>
  );
}
