import type { ComponentChildren } from "preact";
import { gameModule } from "../games/catalogue";
import "./GameHeading.css";

export function GameHeading(props: { game: string; title: string; children?: ComponentChildren }) {
  const { Emblem } = gameModule(props.game);
  return (
    <header class="game-heading">
      <span class="game-heading-emblem">
        <Emblem />
      </span>
      <h1>{props.title}</h1>
      {props.children}
    </header>
  );
}
