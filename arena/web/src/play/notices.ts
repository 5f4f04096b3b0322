import { Cell } from "../cell";

interface Notice {
  /** A function, so that a notice follows a change of language. */
  text(): string;
  tone: "news" | "trouble";
}

const shownMs = 8000;

/** The latest thing that the person should hear of, on whatever page they are. */
export const notice = new Cell<Notice | null>(null);

let timer: number | undefined;

export function notify(tone: Notice["tone"], text: Notice["text"]): void {
  clearTimeout(timer);
  notice.set({ tone, text });
  timer = setTimeout(() => notice.set(null), shownMs);
}
