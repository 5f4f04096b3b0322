import { useEffect, useRef, useState } from "preact/hooks";
import { useCell } from "../cell";
import { get, token } from "./http";
import { connection } from "./socket";

export interface Fetched<T> {
  /** The latest answer for this path. It outlives a failed refresh. */
  data: T | undefined;
  error: Error | undefined;
  reload(): void;
}

/**
 * Gets `/api/PATH`, or nothing for null. It asks again `refreshMs` after each answer while the tab
 * is shown, and when the token changes or a lost server returns.
 */
export function useApi<T>(path: string | null, refreshMs?: number): Fetched<T> {
  const [answer, setAnswer] = useState<{ path: string; data?: T; error?: Error }>();
  const [attempt, setAttempt] = useState(0);
  const reload = () => setAttempt((count) => count + 1);
  const bearer = useCell(token);
  const current = answer?.path === path ? answer : undefined;

  useEffect(() => {
    if (path === null) return;
    let wanted = true;
    get<T>(path, bearer).then(
      (data) => wanted && setAnswer({ path, data }),
      (error: Error) =>
        wanted &&
        setAnswer((last) => ({ path, error, data: last?.path === path ? last.data : undefined })),
    );
    return () => {
      wanted = false;
    };
  }, [path, bearer, attempt]);

  useEffect(() => {
    if (!current || refreshMs === undefined) return;
    const timer = setInterval(() => {
      if (document.hidden || connection.value === "lost") return;
      clearInterval(timer);
      setAttempt((count) => count + 1);
    }, refreshMs);
    return () => clearInterval(timer);
  }, [current, refreshMs]);

  const failed = useRef(false);
  failed.current = current?.error !== undefined;
  useEffect(
    () =>
      connection.subscribe((status) => {
        if (status === "open" && failed.current) setAttempt((count) => count + 1);
      }),
    [],
  );

  return { data: current?.data, error: current?.error, reload };
}
