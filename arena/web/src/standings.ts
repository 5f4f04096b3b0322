// A standing's figures in words.
import { amount } from "./format";
import type { Text } from "./language";
import type { Standing, Tally } from "./server/shapes";

/** The fit's errors stop here, which means unknown. */
export const unknownError = 1000;

export const recordLabel: Text = { en: "Won–drawn–lost", zh: "胜–平–负" };

export function record({ wins, draws, losses }: Tally): string {
  return [wins, draws, losses].map((count) => amount(count)).join("–");
}

export function margin(error: number | null): string {
  return error === null || error >= unknownError ? "± ?" : `± ${Math.round(error)}`;
}

export function faultCount(row: Standing): number {
  return Object.values(row.faults).reduce((sum, count) => sum + count, 0);
}
