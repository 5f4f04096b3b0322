import { sayKnown } from "../../language";
import type { GameModule } from "../renderer";
import { Board } from "./Board";
import { Snake } from "./Snake";
import type { SnakeView } from "./view";
import { directionWords } from "./words";

const emblemSpine = [
  { x: 3.1, y: 1 },
  { x: 1, y: 1 },
  { x: 1, y: 2.05 },
  { x: 3, y: 2.05 },
  { x: 3, y: 3.1 },
  { x: 0.8, y: 3.1 },
];

function Emblem() {
  return (
    <svg class="snake-colours" viewBox="0 0 4.1 4.1" aria-hidden="true">
      <rect class="snake-grass" width="4.1" height="4.1" rx="0.9" />
      <Snake seat={0} spine={emblemSpine} heading={90} />
    </svg>
  );
}

export const snake: GameModule<SnakeView> = {
  title: { en: "Snake", zh: "贪吃蛇" },
  blurb: {
    en: "Two snakes move at once in a walled field. The last one alive wins.",
    zh: "两条蛇在围墙内同时移动，活到最后的获胜。",
  },
  rules: [
    {
      en: "On each turn both snakes choose a direction, and both heads advance one cell together.",
      zh: "每回合双方各选一个方向，两个蛇头同时前进一格。",
    },
    {
      en: "The snakes grow on each of the first ten turns, and then on every third. On other turns the tail moves up, and the cell that it leaves is safe.",
      zh: "前十回合每回合都变长，之后每三回合变长一次。其余回合蛇尾跟着前移，它刚离开的格子是安全的。",
    },
    {
      en: "A snake dies if its head meets a wall or any body, its own included, so never turn straight back. The survivor wins. If both die at once, it is a draw.",
      zh: "蛇头撞到墙或任何蛇身（包括自己）即死亡，所以不要直接掉头。存活的一方获胜，同时死亡则为平局。",
    },
    {
      en: "Steer with WASD, the arrow keys, a swipe or the buttons. Your snake wears a star.",
      zh: "用 WASD、方向键、滑动或按钮控制方向。头上有星的是你的蛇。",
    },
  ],
  Emblem,
  Board,
  turnMs: 220,
  reasons: { collision: { en: "Collision", zh: "发生碰撞" } },
  describe: (action) => sayKnown(directionWords, action),
  options: {
    rows: { label: { en: "Rows", zh: "行数" } },
    cols: { label: { en: "Columns", zh: "列数" } },
    walls: { label: { en: "Inner walls", zh: "障碍数" } },
  },
};
