import "./wuxing.css";
import { useEffect } from "preact/hooks";
import { say } from "../../language";
import { playSound } from "../../sound";
import type { BoardProps } from "../renderer";
import { Token } from "./art";
import { Cycles } from "./Cycles";
import { type Picking, usePicking } from "./picking";
import { Slot } from "./Slot";
import { centre, elementAfter, elementAt, elements, type WuxingView } from "./view";
import { Wheel } from "./Wheel";
import { elementName, words } from "./words";

export function Board(props: BoardProps<WuxingView>) {
  const { view, previous, controls, playing } = props;
  const picking = usePicking(controls, view.ply);
  const near = props.seat ?? 0;

  useEffect(() => {
    if (previous) playSound(previous.pieces.join() === view.pieces.join() ? "move" : "hit");
  }, [view.ply]);

  return (
    <div class="wuxing-board wuxing-colours">
      <div class="wuxing-layout">
        <Side board={props} seat={1 - near} place="far" picking={null} />
        <Side board={props} seat={near} place="near" picking={playing ? picking : null} />
        <Wheel {...props} picking={playing ? picking : null} />
        <div class="wuxing-prompt" aria-live={playing ? "polite" : undefined}>
          {controls && <Prompt view={view} picking={picking} />}
        </div>
        <div class="wuxing-guide">
          <Cycles focus={picking.picked === null ? undefined : elementAt(view, picking.picked)} />
          <p>{say(words.ply, { ply: view.ply, plies: view.plies })}</p>
        </div>
      </div>
    </div>
  );
}

interface SideProps {
  board: BoardProps<WuxingView>;
  seat: number;
  place: "near" | "far";
  picking: Picking | null;
}

/** A player's name and hand. */
function Side({ board, seat, place, picking }: SideProps) {
  const { view, names, result } = board;
  const name = names[seat] ?? "";
  const isMoving = view.mover === seat && !result;
  const count = view.pieces[seat] ?? 0;
  return (
    <div class={`wuxing-side wuxing-seat-${seat} ${place}${isMoving ? " moving" : ""}`}>
      <div class="wuxing-player">
        <b title={name}>{name}</b>
        <small>{say(words.pieces, { count })}</small>
        {isMoving && <span class="badge">{say(words.toMove)}</span>}
      </div>
      <fieldset class="wuxing-hand" aria-label={say(words.hand, { name })}>
        {elements.map((element) =>
          view.hands[seat]?.includes(element) ? (
            <Slot key={element} source={element} label={elementName(element)} picking={picking}>
              <Token seat={seat} element={element} />
            </Slot>
          ) : (
            <span key={element} class="wuxing-gap" />
          ),
        )}
      </fieldset>
    </div>
  );
}

function Prompt({ view, picking }: { view: WuxingView; picking: Picking }) {
  const { picked, targets, transform } = picking;
  const element = picked === null ? undefined : elementAt(view, picked);
  if (!element) return <p>{say(words.pickHint)}</p>;
  return (
    <>
      <p>{say(targets.length > 0 ? words.targetHint : words.stuckHint)}</p>
      {transform && (
        <button type="button" class="small" onClick={() => picking.play(transform)}>
          {say(picked === centre ? words.transformAtRandom : words.transformInto, {
            element: elementName(elementAfter(element, 1)),
          })}
        </button>
      )}
    </>
  );
}
