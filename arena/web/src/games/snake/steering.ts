import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { playSound } from "../../sound";
import type { Point } from "../motion";
import type { Controls } from "../renderer";
import { type Direction, directions } from "./view";

/** By position on the keyboard, so that other layouts and input methods work. */
const keys: Record<string, Direction> = {
  KeyW: "up",
  KeyD: "right",
  KeyS: "down",
  KeyA: "left",
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
};

/** A press this long before its turn still counts. An older one was meant for the turn before. */
const earlyMs = 200;
const swipePixels = 24;

export type Steer = (direction: Direction) => void;

/** Sends one direction a turn. `chosen` is the one sent, until the snakes have moved. */
export function useSteering(controls: Controls | null, turn: number) {
  const [sent, setSent] = useState<{ turn: number; direction: Direction } | null>(null);
  const early = useRef<{ at: number; direction: Direction } | null>(null);

  const steer: Steer = (direction) => {
    early.current = controls ? null : { at: performance.now(), direction };
    if (!controls?.legal.includes(direction)) return;
    setSent({ turn, direction });
    playSound("move");
    controls.act(direction);
  };

  useLayoutEffect(() => {
    const press = early.current;
    if (controls && press && performance.now() - press.at < earlyMs) steer(press.direction);
  }, [controls]);

  return { steer, chosen: !controls && sent?.turn === turn ? sent.direction : null };
}

export function useSteeringKeys(steer: Steer | null): void {
  useLayoutEffect(() => {
    if (!steer) return;
    const onKey = (event: KeyboardEvent) => {
      const direction = keys[event.code];
      if (!direction || event.ctrlKey || event.metaKey || event.altKey) return;
      if ((event.target as Element).closest("input, select, textarea, dialog")) return;
      event.preventDefault();
      // A held key would cross the field faster than anyone can let go.
      if (!event.repeat) steer(direction);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [steer]);
}

/** Handlers for the field: a swipe anywhere steers, and so does a tap on an arrow. */
export function useSwipes(steer: Steer) {
  const start = useRef<Point | null>(null);
  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      start.current = { x: event.clientX, y: event.clientY };
      (event.target as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (!start.current || event.buttons === 0) return;
      const right = event.clientX - start.current.x;
      const down = event.clientY - start.current.y;
      if (Math.hypot(right, down) < swipePixels) return;
      start.current = null;
      if (Math.abs(right) > Math.abs(down)) steer(right > 0 ? "right" : "left");
      else steer(down > 0 ? "down" : "up");
    },
    onPointerUp(event: PointerEvent) {
      const arrow = (event.target as Element).closest<SVGElement>("[data-direction]");
      const direction = directions.find((one) => one === arrow?.dataset.direction);
      if (start.current && direction) steer(direction);
      start.current = null;
    },
  };
}
