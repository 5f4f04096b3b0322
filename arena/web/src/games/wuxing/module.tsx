import type { GameModule } from "../renderer";
import { Taiji } from "./art";
import { Board } from "./Board";
import { polar } from "./geometry";
import { elements, type WuxingView } from "./view";
import { describe } from "./words";

function Emblem() {
  return (
    <svg class="wuxing-colours" viewBox="-50 -50 100 100" aria-hidden="true">
      <Taiji radius={29} />
      {elements.map((element, at) => {
        const { x, y } = polar(40, at * 72);
        return <circle key={element} cx={x} cy={y} r="9" fill={`var(--${element})`} />;
      })}
    </svg>
  );
}

export const wuxing: GameModule<WuxingView> = {
  title: { en: "Wuxing", zh: "阴阳五行转" },
  blurb: {
    en: "Five elements chase each other round a turning taiji. Capture them all.",
    zh: "五行棋子绕着旋转的太极相互追逐，吃光对方即获胜。",
  },
  rules: [
    {
      en: "Each side has one piece of each element. On your turn, place a piece on an empty ring cell, move one, or transform one.",
      zh: "双方各有木、火、土、金、水五枚棋子。轮到你时，可以在外圈空位落子、走子，或转化一枚棋子。",
    },
    {
      en: "A piece moves clockwise, as far as the first piece in its way. It captures an enemy that it overcomes: wood takes earth, earth water, water fire, fire metal, and metal wood.",
      zh: "棋子沿顺时针行走，最远到前方第一枚棋子处，并可吃掉被它所克的敌子：木克土，土克水，水克火，火克金，金克木。",
    },
    {
      en: "The taiji turns after every action, and its eyes link two ring cells to the centre. From those a piece can enter the centre, or cross it if it is empty. From the centre it can go to either.",
      zh: "每走一手太极转动一格，两只鱼眼把外圈的两个位置与中宫相连。棋子可由此进入中宫，中宫无子时也可直接穿过；中宫的棋子可走到任一相连位置。",
    },
    {
      en: "A transformed piece becomes the element that it generates: wood, fire, earth, metal, water, and wood again. In the centre it becomes one of the other four at random.",
      zh: "转化使棋子变为它所生的五行：木生火，火生土，土生金，金生水，水生木。在中宫则随机变为其余四种之一。",
    },
    {
      en: "Capture every enemy piece to win. At the ply limit, the side with more pieces wins.",
      zh: "吃光对方棋子即获胜。到达手数上限时，棋子多的一方获胜。",
    },
    {
      en: "Drag a piece, or tap it and then a marked cell. Double-tap a piece to transform it.",
      zh: "拖动棋子，或先点棋子再点有标记的位置。双击棋子即可转化。",
    },
  ],
  Emblem,
  Board,
  turnMs: 900,
  reasons: {
    "all captured": { en: "All pieces captured", zh: "棋子被吃光" },
    "ply limit": { en: "Ply limit reached", zh: "到达手数上限" },
  },
  describe,
  options: { plies: { label: { en: "Ply limit", zh: "手数上限" } } },
};
