// What the cards' pictures are made of: a few flat strokes on a 64 by 64 canvas.

export const paints = {
  ink: "#1d1a2b",
  white: "#fbf6ea",
  steel: "#b8c4d0",
  slate: "#6b7a8f",
  iron: "#3e4759",
  gold: "#f5c445",
  amber: "#f08a2b",
  red: "#d9452f",
  wine: "#8a2a3a",
  copper: "#c47a44",
  bark: "#6f4226",
  sand: "#e8cfa0",
  leaf: "#5dab54",
  pine: "#27603f",
  teal: "#3bb5a8",
  sky: "#a5def5",
  sea: "#2f86c4",
  navy: "#24467a",
  violet: "#8b62c9",
  pink: "#f0a0b0",
} as const;

export type Paint = keyof typeof paints;

export type Backdrop = "ember" | "water" | "meadow" | "night" | "dusk" | "stone" | "dawn";

export interface Stroke {
  paint: Paint;
  path: string;
  /** A line's width. Without one the path is filled. */
  width?: number;
  /** Whether it is drawn again, mirrored about the middle. */
  mirrored?: boolean;
}

export interface Picture {
  backdrop: Backdrop;
  strokes: Stroke[];
}

export const fill = (paint: Paint, path: string): Stroke => ({ paint, path });

export const line = (paint: Paint, width: number, path: string): Stroke => ({ paint, path, width });

export const dot = (paint: Paint, x: number, y: number, rx: number, ry = rx): Stroke =>
  fill(paint, `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`);

export const sparkle = (paint: Paint, x: number, y: number, r: number): Stroke =>
  fill(
    paint,
    `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`,
  );

export const drawn = (backdrop: Backdrop, ...strokes: Stroke[]): Picture => ({ backdrop, strokes });

/** A picture of which only the left half is given. */
export const symmetric = (backdrop: Backdrop, ...strokes: Stroke[]): Picture => ({
  backdrop,
  strokes: strokes.map((stroke) => ({ ...stroke, mirrored: true })),
});
