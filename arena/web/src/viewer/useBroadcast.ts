import { useEffect, useState } from "preact/hooks";
import type { Incoming } from "../server/messages";
import type { Result } from "../server/shapes";
import { send, subscribe, whenConnected } from "../server/socket";
import type { Frame } from "./frames";

export interface Broadcast {
  frames: Frame[];
  /** When the newest frame came, by `performance.now`. */
  arrivedAt: number;
  result?: Result;
  /** Why no more will come, though there is no result. */
  cutOff?: Pick<Incoming["void"], "code" | "message">;
}

const nothingYet: Broadcast = { frames: [], arrivedAt: 0 };

/** Frames can come by the thousand, so they are handed on in batches. */
const batchMs = 25;

/** A match's public frames as they come, for as long as they are `wanted`. It resumes after a drop. */
export function useBroadcast(match: number, wanted: boolean): Broadcast {
  const [broadcast, setBroadcast] = useState(nothingYet);

  useEffect(() => {
    if (!wanted) return;
    const heard: Broadcast = { frames: [], arrivedAt: 0 };
    const isOver = () => Boolean(heard.result ?? heard.cutOff);
    let timer: number | undefined;
    const publish = () => {
      timer ??= setTimeout(() => {
        timer = undefined;
        setBroadcast({ ...heard, frames: [...heard.frames] });
      }, batchMs);
    };
    const hear = <Type extends "frame" | "end" | "void" | "error">(
      type: Type,
      take: (message: Incoming[Type]) => void,
    ) =>
      subscribe(type, (message) => {
        if (message.match !== match || isOver()) return;
        take(message);
        publish();
      });

    const stops = [
      hear("frame", ({ turn, view, steps, to_move }) => {
        if (turn !== heard.frames.length) return; // Left over from an earlier watch.
        heard.frames.push({ view, steps, toMove: to_move });
        heard.arrivedAt = performance.now();
      }),
      hear("end", (message) => {
        // One with an observation is for a player's seat, and may overtake the last frames.
        if (!("observation" in message)) heard.result = message;
      }),
      hear("void", (message) => {
        heard.cutOff = message;
      }),
      hear("error", (message) => {
        if (message.code === "not_found" || message.code === "failed") heard.cutOff = message;
      }),
      whenConnected(() => isOver() || send("watch", { match, from: heard.frames.length })),
    ];
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
      if (!isOver()) send("unwatch", { match });
    };
  }, [match, wanted]);

  return broadcast;
}
