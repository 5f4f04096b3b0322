import { say } from "../language";
import type { Eyes } from "./useFootage";

/** The eyes that an address or the picker names, if it names any. */
export function parseEyes(text: string | null, seats: number): Eyes | undefined {
  if (text === "full" || text === "public") return text;
  return text && /^\d+$/.test(text) && Number(text) < seats ? Number(text) : undefined;
}

export function EyesPicker(props: {
  eyes: Eyes;
  names: string[];
  /** Whether the game has secrets, without which a spectator sees everything. */
  hidden: boolean;
  choose(eyes: Eyes): void;
}) {
  const { eyes, names, hidden, choose } = props;
  return (
    <label class="row eyes-picker">
      <span class="muted">{say({ en: "View", zh: "视角" })}</span>
      <select
        value={eyes}
        onChange={(event) => choose(parseEyes(event.currentTarget.value, names.length) ?? "full")}
      >
        <option value="full">{say({ en: "Everything", zh: "全部可见" })}</option>
        {(hidden || eyes === "public") && (
          <option value="public">{say({ en: "As a spectator", zh: "观众视角" })}</option>
        )}
        {names.map((name, seat) => (
          <option key={seat} value={seat}>
            {say({ en: "Seat {seat}: {name}", zh: "{seat} 号位：{name}" }, { seat, name })}
          </option>
        ))}
      </select>
    </label>
  );
}
