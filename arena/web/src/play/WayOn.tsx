import { useCell } from "../cell";
import { say } from "../language";
import { link } from "../router";
import { table, tableLink } from "./lobby";

/** A link to the person's table, or with none to the lobby. */
export function WayOn() {
  const mine = useCell(table);
  return (
    <a class="button primary" href={mine ? tableLink(mine.id) : link(["lobby"])}>
      {say(
        mine
          ? { en: "Go to the table", zh: "前往牌桌" }
          : { en: "Go to the lobby", zh: "前往大厅" },
      )}
    </a>
  );
}
