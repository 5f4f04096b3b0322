import type { ComponentChildren, CSSProperties } from "preact";
import type { Picking } from "./picking";
import type { Source } from "./view";

interface SlotProps {
  source: Source;
  label: string;
  /** Null where nobody plays, so that a spectator meets no buttons. */
  picking: Picking | null;
  style?: CSSProperties;
  children: ComponentChildren;
}

/** A cell, or a place in a hand. It is never `disabled`, which would lose the keyboard's focus. */
export function Slot({ source, label, picking, style, children }: SlotProps) {
  if (!picking) {
    return (
      <div class="wuxing-slot" role="img" aria-label={label} style={style}>
        {children}
      </div>
    );
  }
  const canPick = picking.canPick(source);
  const isTarget = picking.targets.some(({ to }) => to === source);
  const drag = picking.dragOf(source);
  return (
    <button
      type="button"
      class={`wuxing-slot${canPick ? " movable" : ""}${isTarget ? " target" : ""}`}
      style={style}
      data-cell={typeof source === "number" ? source : undefined}
      aria-label={label}
      aria-pressed={canPick ? picking.picked === source : undefined}
      aria-disabled={!canPick && !isTarget}
      {...picking.handlers(source)}
    >
      <span class={drag ? "wuxing-carried dragged" : "wuxing-carried"} style={{ translate: drag }}>
        {children}
      </span>
    </button>
  );
}
