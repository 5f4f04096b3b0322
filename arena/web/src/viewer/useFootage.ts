import { useEffect, useMemo } from "preact/hooks";
import { address } from "../server/http";
import type { Replay, Result, RunningMatch } from "../server/shapes";
import { connection } from "../server/socket";
import { useApi } from "../server/useApi";
import { type Frame, framesOf, isReplayable } from "./frames";
import { type Broadcast, useBroadcast } from "./useBroadcast";

/** How a match is seen: with its secrets, as a spectator, or as one seat saw it. */
export type Eyes = "full" | "public" | number;

interface Footage extends Pick<Broadcast, "arrivedAt" | "cutOff"> {
  /** Empty until they have loaded. */
  frames: Frame[];
  /** Whether more frames may come. */
  growing: boolean;
  result: Result | null;
  error: Error | undefined;
  retry(): void;
}

const recordRetryMs = 3000;
const noFrames: Frame[] = [];

/**
 * A match's frames through those eyes: public ones from the WebSocket, and the rest from the
 * record. `reload` is called when a running match has been stored.
 */
export function useFootage(match: Replay | RunningMatch, eyes: Eyes, reload: () => void): Footage {
  const record = match.status === "finished" ? match : null;
  const fromSocket = !isReplayable(match) || eyes === "public";
  const broadcast = useBroadcast(match.id, fromSocket);
  const awaitsRecord = Boolean(broadcast.result) && !record;
  useEffect(() => {
    if (!awaitsRecord) return;
    reload();
    const timer = setInterval(() => connection.value === "open" && reload(), recordRetryMs);
    return () => clearInterval(timer);
  }, [awaitsRecord]);

  const bySeat = typeof eyes === "number";
  const seen = useApi<Replay>(bySeat ? address(["matches", match.id], { seat: eyes }) : null);
  const replay = bySeat ? seen.data : record;
  const recorded = useMemo(() => (replay ? framesOf(replay) : noFrames), [replay]);
  const recordedResult = useMemo(() => record && resultOf(record), [record]);

  const { arrivedAt, cutOff } = broadcast;
  const growing = fromSocket && !broadcast.result && !cutOff;
  return {
    frames: fromSocket ? broadcast.frames : recorded,
    growing,
    arrivedAt,
    cutOff,
    result: broadcast.result ?? recordedResult,
    error: seen.error,
    retry: seen.reload,
  };
}

export function resultOf({ seats, reason }: Replay): Result {
  return {
    ranks: seats.map(({ rank }) => rank),
    points: seats.map(({ points }) => points),
    reason,
  };
}
