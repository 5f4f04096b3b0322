import { type Refusal, refusalText } from "../refusals";
import "./Trouble.css";

/** Why the form beside it was refused. */
export function Trouble({ refusal }: { refusal: Refusal | null }) {
  if (!refusal) return null;
  return (
    <p class="trouble" role="alert">
      {refusalText(refusal)}
    </p>
  );
}
