// One person's seat in one match: what the server has said, shown at a pace that can be followed.
import { Cell } from "../cell";
import type { Move } from "../parts/moves";
import type { Incoming } from "../server/messages";
import type { Step } from "../server/shapes";
import { storedChoice } from "../storage";
import type { Presence } from "./messages";
import { announce, request } from "./requests";

/** How long each of the others' moves stays on the board, as a share of the game's `turnMs`. */
const paceShares = { normal: 1, fast: 0.4, instant: 0 };
export type Pace = keyof typeof paceShares;
export const pace = storedChoice<Pace>("pace", ["normal", "fast", "instant"], "normal");

/** Showing earlier moves may cost a person this much of a turn's time, and never more than 4 s. */
const clockShare = 1 / 12;
const longestCatchUpMs = 4000;
/** When no turn waits, the board still stays about this close to the match. */
const longestLagMs = 8000;
const keptMoves = 200;

interface Frame {
  turn: number;
  view: unknown;
  toMove: number[];
  steps: Step[];
}

/** A turn that the person has yet to answer. Its `deadline` is by `performance.now()`. */
export type Asked = Incoming["turn"] & { deadline: number };

export type Ending = { result: Incoming["end"] } | { voided: Incoming["void"] };

export interface Scene {
  frame: Frame | null;
  /** The view before, when `frame` is one turn on from it. */
  previous: unknown;
  /** The time that the board has to animate in. */
  turnMs: number;
  /** Newest first. */
  moves: Move[];
  /** How many frames have come that are not shown yet. */
  behind: number;
  asked: Asked | null;
  presence: Record<number, Presence>;
  ending: Ending | null;
}

export class Sitting {
  readonly scene = new Cell<Scene>({
    frame: null,
    previous: null,
    turnMs: 0,
    moves: [],
    behind: 0,
    asked: null,
    presence: {},
    ending: null,
  });

  private readonly queue: Frame[] = [];
  private ending: Ending | null = null;
  private shownAt = 0;
  private catchUpBy: number | null = null;
  private timer: number | undefined;

  constructor(
    readonly start: Incoming["start"],
    private readonly turnMs: number,
  ) {}

  /** Whether the server has ended the match. The board may still be on its way there. */
  get isOver(): boolean {
    return this.ending !== null;
  }

  /** Whether the person still has a part in it. After they resign or forfeit, others may play on. */
  get isPlaying(): boolean {
    const presence = this.scene.value.presence[this.start.seat];
    return !this.isOver && presence !== "resigned" && presence !== "faulted";
  }

  onView({ turn, observation, to_move, steps }: Incoming["view"]): void {
    this.queue.push({ turn, view: observation, toMove: to_move, steps });
    const { asked } = this.scene.value;
    if (asked && asked.turn < turn) this.change({ asked: null });
    // Whoever has just moved expects to see it at once.
    const isOwnMove = steps.some((step) => step.seat === this.start.seat && !step.stand_in);
    if (isOwnMove) this.skip();
    else this.advance();
  }

  onTurn(turn: Incoming["turn"]): void {
    const now = performance.now();
    this.catchUpBy = now + Math.min(turn.time_ms * clockShare, longestCatchUpMs);
    this.change({ asked: { ...turn, deadline: now + turn.time_ms } });
    this.advance();
  }

  onPresence({ seat, state }: Incoming["presence"]): void {
    this.change({ presence: { ...this.scene.value.presence, [seat]: state } });
    if (!this.isPlaying) this.change({ asked: null });
  }

  onEnding(ending: Ending): void {
    this.ending = ending;
    this.catchUpBy = performance.now() + longestLagMs;
    this.change({ asked: null });
    if ("voided" in ending || this.scene.value.presence[this.start.seat] === "resigned")
      this.skip();
    else this.advance();
  }

  readonly act = (action: string): void => {
    const { asked } = this.scene.value;
    if (!asked) return;
    this.change({ asked: null });
    request("action", { match: asked.match, turn: asked.turn, action }, (refusal) => {
      announce(refusal);
      const mayTryAgain = refusal.code === "illegal_action" || refusal.code === "unreachable";
      if (mayTryAgain && !this.scene.value.asked && !this.isOver) this.change({ asked });
    });
  };

  /** Jumps to the latest position. */
  skip(): void {
    while (this.queue.length > 0) this.showNext();
    this.advance();
  }

  /** Shows whatever is due, and sets a timer for the rest. */
  private advance(): void {
    clearTimeout(this.timer);
    while (this.queue.length > 0 || this.ending !== this.scene.value.ending) {
      const waitMs = this.shownAt + this.dwellMs() - performance.now();
      if (waitMs > 0) {
        this.timer = setTimeout(() => this.advance(), waitMs);
        this.change({ behind: this.queue.length });
        return;
      }
      if (this.queue.length > 0) this.showNext();
      else this.change({ ending: this.ending });
    }
    this.catchUpBy = null;
  }

  /** How long the frame on the board should stay there. */
  private dwellMs(): number {
    if (!this.scene.value.frame || document.hidden) return 0;
    const spareMs = this.catchUpBy === null ? longestLagMs : this.catchUpBy - this.shownAt;
    const pleasantMs = this.turnMs * paceShares[pace.value];
    return this.queue.length === 0 ? pleasantMs : Math.min(pleasantMs, spareMs / this.queue.length);
  }

  private showNext(): void {
    const frame = this.queue.shift();
    if (!frame) return;
    const { frame: last, moves } = this.scene.value;
    const previous = last?.turn === frame.turn - 1 ? last.view : null;
    const made =
      previous === null
        ? []
        : frame.steps.map((step) => ({ step, before: previous, after: frame.view }));
    this.shownAt = performance.now();
    this.change({
      frame,
      previous,
      turnMs: Math.max(0, this.dwellMs()),
      moves: [...made.reverse(), ...moves].slice(0, keptMoves),
      behind: this.queue.length,
    });
  }

  private change(fields: Partial<Scene>): void {
    this.scene.set({ ...this.scene.value, ...fields });
  }
}
