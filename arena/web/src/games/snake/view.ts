import type { Point } from "../motion";

export type Cell = [row: number, col: number];

export interface SnakeView {
  walls: string[];
  /** Head first. */
  snakes: Cell[][];
  grows: boolean;
  turn: number;
  alive: boolean[];
}

export const directions = ["up", "right", "down", "left"] as const;
export type Direction = (typeof directions)[number];

/** Degrees clockwise from straight up. */
export function angleOf(direction: Direction): number {
  return directions.indexOf(direction) * 90;
}

/** The field is drawn with one unit to a cell. */
export function centreOf([row, col]: Cell): Point {
  return { x: col + 0.5, y: row + 0.5 };
}
