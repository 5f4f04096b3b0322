import { amount } from "../format";

export function size(bytes: number): string {
  if (bytes < 2 ** 10) return `${bytes} B`;
  if (bytes < 2 ** 20) return `${amount(bytes / 2 ** 10, 1)} KiB`;
  return `${amount(bytes / 2 ** 20, 1)} MiB`;
}
