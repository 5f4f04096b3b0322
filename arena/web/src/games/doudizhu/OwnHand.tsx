import { useEffect, useRef, useState } from "preact/hooks";
import { say } from "../../language";
import type { Controls } from "../renderer";
import { hintOrder, placesOf, playsWith } from "./hints";
import { CardFace } from "./PlayingCard";
import type { DoudizhuView } from "./view";
import { describe, rankName, words } from "./words";
import "./OwnHand.css";

/** Places in the hand. A hint remembers the picks that it grew from, to offer the next one. */
interface Picks {
  hand: string;
  places: number[];
  hint?: { from: string; number: number };
}

function advice(view: DoudizhuView, legal: string[], picked: string): string {
  if (view.phase === "bid") return say(words.askBid);
  if (playsWith("", legal).length === 0) return say(words.onlyPass);
  if (legal.includes(picked)) return describe(picked);
  if (picked) return say(playsWith(picked, legal).length > 0 ? words.incomplete : words.impossible);
  return view.last ? say(words.askAnswer, { play: describe(view.last) }) : say(words.askLead);
}

/** A person's cards and buttons. Cards can be picked ahead, while the others think. */
export function OwnHand(props: { view: DoudizhuView; hand: string; controls: Controls | null }) {
  const { view, hand, controls } = props;
  const [stored, setPicks] = useState<Picks>({ hand, places: [] });
  const picks: Picks = stored.hand === hand ? stored : { hand, places: [] };
  const picked = [...hand].filter((_, place) => picks.places.includes(place)).join("");
  const legal = controls?.legal ?? [];
  const plays = view.phase === "play" ? playsWith("", legal) : [];
  const pick = (places: number[]) => setPicks({ hand, places });

  function act(action: string) {
    if (!legal.includes(action)) return;
    pick([]);
    controls?.act(action);
  }

  function suggest() {
    const from = picks.hint?.from ?? picked;
    const number = picks.hint ? picks.hint.number + 1 : 0;
    const completions = playsWith(from, plays).filter((play) => play !== from);
    const hints = hintOrder(completions.length > 0 ? completions : plays, hand, view.last === "");
    const places = placesOf(hints[number % hints.length] ?? "", hand);
    setPicks({ hand, places, hint: { from, number } });
  }

  const button = (label: string, enabled: boolean, onClick: () => void, primary = false) => (
    <button
      key={label}
      type="button"
      class={primary ? "primary" : ""}
      disabled={!enabled}
      onClick={onClick}
    >
      {label}
    </button>
  );
  const mustPass = legal.length === 1 && legal[0] === "pass";
  return (
    <>
      <div class={controls ? "hand-controls" : "hand-controls waiting"}>
        <p role="status">{controls && advice(view, legal, picked)}</p>
        <div>
          {view.phase === "bid"
            ? legal.map((bid) => button(describe(bid), true, () => act(bid), bid !== "bid 0"))
            : [
                button(say(words.pass), legal.includes("pass"), () => act("pass"), mustPass),
                button(say(words.clear), picked !== "", () => pick([])),
                button(say(words.hint), plays.length > 0, suggest),
                button(say(words.play), legal.includes(picked), () => act(picked), true),
              ]}
        </div>
      </div>
      <PickableCards
        hand={hand}
        places={picks.places}
        isAsked={controls !== null}
        usable={controls && view.phase === "play" ? playsWith(picked, plays).join("") : hand}
        onPick={pick}
        onEnter={() => act(picked)}
      />
    </>
  );
}

const isBetween = (place: number, a: number, b: number): boolean =>
  place >= Math.min(a, b) && place <= Math.max(a, b);

function PickableCards(props: {
  hand: string;
  places: number[];
  /** The ranks that are not dimmed. */
  usable: string;
  isAsked: boolean;
  onPick(places: number[]): void;
  onEnter(): void;
}) {
  const { hand, places, onPick } = props;
  const [focused, setFocused] = useState(0);
  const sweep = useRef<{ from: number; before: number[] } | null>(null);
  const shown = [...hand].map((rank, place) => ({ rank, place })).reverse();
  const fan = useRef<HTMLDivElement>(null);
  const focus = (index: number) =>
    fan.current?.querySelectorAll("button")[index]?.focus({ preventScroll: true });

  // The button that made the last move is gone, and took the keyboard's place with it.
  useEffect(() => {
    if (props.isAsked && document.activeElement?.contains(fan.current)) focus(hand.length - 1);
  }, [props.isAsked]);

  const toggled = (before: number[], from: number, to: number): number[] =>
    shown
      .map(({ place }) => place)
      .filter((place) => before.includes(place) !== isBetween(place, from, to));

  function startSweep(event: PointerEvent, place: number) {
    // A finger is captured by the card that it lands on, and would enter no other.
    const target = event.target as Element;
    if (target.hasPointerCapture(event.pointerId)) target.releasePointerCapture(event.pointerId);
    sweep.current = { from: place, before: places };
  }

  function continueSweep(event: PointerEvent, place: number) {
    if (event.buttons === 0) sweep.current = null;
    if (!sweep.current) return;
    const { from, before } = sweep.current;
    // Ending on the first card is a click, which picks it.
    onPick(place === from ? before : toggled(before, from, place));
  }

  function onKeyDown(event: KeyboardEvent, index: number) {
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: hand.length - 1 }[
      event.key
    ];
    if (next === undefined && event.key !== "Enter") return;
    event.preventDefault();
    if (next === undefined) props.onEnter();
    else focus(next);
  }

  return (
    <div
      ref={fan}
      class="fan pickable"
      role="toolbar"
      aria-label={say(words.yourHand)}
      aria-description={say(words.keys)}
      onPointerLeave={() => {
        sweep.current = null;
      }}
    >
      {shown.map(({ rank, place }, index) => (
        <button
          key={index}
          type="button"
          class={props.usable.includes(rank) || places.includes(place) ? "" : "unusable"}
          tabIndex={index === Math.min(focused, hand.length - 1) ? 0 : -1}
          aria-label={rankName(rank)}
          aria-pressed={places.includes(place)}
          onClick={() => onPick(toggled(places, place, place))}
          onFocus={() => setFocused(index)}
          onKeyDown={(event) => onKeyDown(event, index)}
          onPointerDown={(event) => startSweep(event, place)}
          onPointerEnter={(event) => continueSweep(event, place)}
        >
          <CardFace rank={rank} />
        </button>
      ))}
    </div>
  );
}
