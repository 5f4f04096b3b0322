import { storedChoice } from "./storage";

type Theme = "light" | "dark";

export const theme = storedChoice<Theme>(
  "theme",
  ["light", "dark"],
  matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light",
);

/** A seat's colour as a CSS value. Colours repeat after eight seats, so show the name too. */
export function seatColour(seat: number): string {
  return `var(--seat-${seat % 8})`;
}

/** The present value of a token of styles/theme.css, such as `--accent`, for a canvas. */
export function themeColour(token: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(token).trim();
}
