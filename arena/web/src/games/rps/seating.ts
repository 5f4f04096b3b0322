// Places in the room, in percent of its width and height.

import { between, type Point } from "../motion";

type Crowd = "pair" | "few" | "many";

export function crowdOf(seats: number): Crowd {
  if (seats === 2) return "pair";
  return seats < 6 ? "few" : "many";
}

/** `count` positions about the middle of a wall. */
function along(count: number): number[] {
  const gap = Math.min(100 / count, count === 2 ? 32 : 28);
  return Array.from({ length: count }, (_, at) => 50 + (at - (count - 1) / 2) * gap);
}

/** Each seat's chair. They go clockwise along the walls, with `near` at the bottom. */
export function chairs(seats: number, near: number): Point[] {
  const perSide = [4, 6, 12].filter((least) => seats >= least).length;
  const bottom = Math.floor(seats / 2) - perSide;
  const top = seats - bottom - 2 * perSide;
  const margin = { pair: 14, few: 12.5, many: 10 }[crowdOf(seats)];
  const side = along(perSide).map((y) => 50 + (y - 50) * 0.72);
  const ring = [
    ...along(bottom).map((x) => ({ x: 100 - x, y: 100 - margin })),
    ...side.map((y) => ({ x: margin, y: 100 - y })),
    ...along(top).map((x) => ({ x, y: margin })),
    ...side.map((y) => ({ x: 100 - margin, y })),
  ];
  const first = (Math.floor(bottom / 2) - near + seats) % seats;
  return [...ring.slice(first), ...ring.slice(0, first)];
}

/** Where the player in `chair` lays a card on the table. */
export function spotOf(chair: Point, crowd: Crowd): Point {
  return between({ x: 50, y: 50 }, chair, { pair: 0.33, few: 0.46, many: 0.59 }[crowd]);
}

export function positionAt({ x, y }: Point) {
  return { left: `${x}%`, top: `${y}%` };
}
