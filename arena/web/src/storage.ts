import { Cell } from "./cell";

// A browser may refuse storage altogether. The app then works, and forgets on reload.

function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function keep(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {}
}

/** A cell that this browser remembers, and that its tabs share. */
export function storedText(name: string): Cell<string | null> {
  const key = `arena.${name}`;
  const cell = new Cell(recall(key));
  cell.subscribe((value) => keep(key, value));
  addEventListener("storage", (event) => {
    if (event.key === key) cell.set(recall(key));
  });
  return cell;
}

/** A remembered choice, which is `initial` until the person makes one. */
export function storedChoice<T extends string>(name: string, choices: T[], initial: T): Cell<T> {
  const key = `arena.${name}`;
  const cell = new Cell(choices.find((choice) => choice === recall(key)) ?? initial);
  cell.subscribe((value) => keep(key, value));
  return cell;
}
