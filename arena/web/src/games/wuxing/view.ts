/** Each generates the next, and overcomes the one after that. */
export const elements = ["wood", "fire", "earth", "metal", "water"] as const;
export type Element = (typeof elements)[number];

export const centre = 8;

export interface Piece {
  seat: number;
  element: Element;
}

export interface WuxingView {
  ply: number;
  links: number[];
  cells: (Piece | null)[];
  hands: Element[][];
  pieces: number[];
  mover: number | null;
  last: string | null;
  plies: number;
}

/** Where a piece is picked up: a cell, or its place in the hand. */
export type Source = number | Element;

/** A transformation begins and ends on one cell. */
export interface Move {
  kind: "place" | "move" | "transform";
  from: Source;
  to: number;
  action: string;
}

export function parseMove(action: string): Move {
  const [kind, first, second] = action.split(" ");
  if (kind === "place") return { kind, from: first as Element, to: Number(second), action };
  if (kind === "move") return { kind, from: Number(first), to: Number(second), action };
  return { kind: "transform", from: Number(first), to: Number(first), action };
}

/** The element that lies `steps` further round the diagram of the cycles. */
export function elementAfter(element: Element, steps: number): Element {
  return elements[(elements.indexOf(element) + steps) % elements.length] ?? element;
}

export function elementAt(view: WuxingView, source: Source): Element | undefined {
  return typeof source === "number" ? view.cells[source]?.element : source;
}
