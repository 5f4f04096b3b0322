import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside any component, and that components follow with `useCell`. */
export class Cell<T> {
  private readonly listeners = new Set<(value: T) => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    if (Object.is(value, this.current)) return;
    this.current = value;
    for (const listener of [...this.listeners]) listener(value);
  }

  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useCell<T>(cell: Cell<T>): T {
  const [, setSeen] = useState(() => cell.value);
  useLayoutEffect(() => {
    setSeen(() => cell.value);
    return cell.subscribe((value) => setSeen(() => value));
  }, [cell]);
  return cell.value;
}
