import { seatColour } from "../theme";
import "./SeatMark.css";

/** A seat's colour and its number, which people count from 1. */
export function SeatMark({ seat }: { seat: number }) {
  return (
    <span class="seat-mark" style={{ background: seatColour(seat) }}>
      {seat + 1}
    </span>
  );
}
