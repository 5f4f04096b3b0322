import { useLayoutEffect, useRef } from "preact/hooks";
import type { Text } from "../language";
import { type Playback, speeds } from "./usePlayback";

export const keyHelp: [keys: string[], Text][] = [
  [["Space", "K"], { en: "Play or pause", zh: "播放或暂停" }],
  [["←", "→"], { en: "One turn; with Shift, ten", zh: "单步；按住 Shift 为十步" }],
  [["Home", "End"], { en: "The start; the end, or live", zh: "开局；终局或直播" }],
  [["−", "+"], { en: "Slower, faster", zh: "减速、加速" }],
];

function actionFor({ key, shiftKey }: KeyboardEvent, playback: Playback): (() => void) | undefined {
  const stride = shiftKey ? 10 : 1;
  const changeSpeed = (by: number) =>
    playback.setSpeed(speeds[speeds.indexOf(playback.speed) + by] ?? playback.speed);
  const actions: Record<string, () => void> = {
    " ": playback.toggle,
    k: playback.toggle,
    arrowleft: () => playback.step(-stride),
    arrowright: () => playback.step(stride),
    home: () => playback.seek(0),
    end: playback.catchUp,
    "-": () => changeSpeed(-1),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
  };
  return actions[key.toLowerCase()];
}

/** Whether the focused control, or the browser, has its own use for this key. */
function isTaken(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (!(event.target instanceof Element)) return false;
  if (event.target.closest("dialog, select, textarea, input:not([type=range])")) return true;
  return event.key === " " && event.target.closest("button, summary, [role=button]") !== null;
}

export function useKeys(playback: Playback): void {
  const latest = useRef(playback);
  latest.current = playback;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const action = isTaken(event) ? undefined : actionFor(event, latest.current);
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
