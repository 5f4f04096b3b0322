export const directionWords = {
  up: { en: "Up", zh: "向上" },
  right: { en: "Right", zh: "向右" },
  down: { en: "Down", zh: "向下" },
  left: { en: "Left", zh: "向左" },
};

export const words = {
  you: { en: "You", zh: "你" },
  length: { en: "Length {length}", zh: "长度 {length}" },
  crashed: { en: "Crashed", zh: "撞毁" },
  growing: { en: "Length {length} +1", zh: "长度 {length} +1" },
  field: { en: "A field of {rows} rows and {cols} columns.", zh: "场地共 {rows} 行 {cols} 列。" },
  head: {
    en: "{name}: head at row {row}, column {col}.",
    zh: "{name}：蛇头在第 {row} 行第 {col} 列。",
  },
  steer: { en: "Steer", zh: "方向" },
  keysHint: { en: "WASD or arrow keys", zh: "WASD 或方向键" },
  swipeHint: { en: "Swipe the field, or tap an arrow", zh: "在场地上滑动，或点按箭头" },
  toward: { en: "{direction}: {thing}", zh: "{direction}：{thing}" },
  wall: { en: "wall", zh: "墙" },
  snake: { en: "snake", zh: "蛇身" },
  clear: { en: "clear", zh: "空地" },
};
