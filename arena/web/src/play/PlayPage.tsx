import { useEffect, useMemo, useRef } from "preact/hooks";
import { useCell } from "../cell";
import { gameModule } from "../games/catalogue";
import { say } from "../language";
import { ConfirmedButton } from "../parts/Dialog";
import { gameTitle } from "../parts/labels";
import { RulesButton } from "../parts/Rules";
import { Loading } from "../parts/states";
import { type PageProps, useTitle } from "../router";
import { token } from "../server/http";
import { connection } from "../server/socket";
import { playSound } from "../sound";
import { barred, me } from "./identity";
import { leaveTable } from "./lobby";
import { MissedMatch } from "./MissedMatch";
import { MoveList } from "./MoveList";
import { sitting } from "./matches";
import { Players } from "./Players";
import { ResultBoard } from "./ResultBoard";
import { request } from "./requests";
import type { Asked, Scene, Sitting } from "./sitting";
import { TurnClock } from "./TurnClock";
import { turnStatus } from "./turnStatus";
import "./PlayPage.css";

export function PlayPage({ params }: PageProps) {
  const match = Number(params.match);
  const seat = useCell(sitting);
  const welcome = useCell(me);
  const hasToken = useCell(token) !== null;
  const isBarred = useCell(barred);
  if (seat?.start.match === match) return <Match seat={seat} />;
  const isOnItsWay = welcome ? welcome.match === match && !seat : hasToken && !isBarred;
  return isOnItsWay ? <Loading /> : <MissedMatch match={match} />;
}

function Match({ seat }: { seat: Sitting }) {
  const scene = useCell(seat.scene);
  const { asked, behind, ending } = scene;
  const { game, match } = seat.start;
  const title = gameTitle(game);
  const isConnected = useCell(connection) === "open";
  const isMyTurn = asked !== null && behind === 0 && isConnected;
  useTitle(asked ? `${say({ en: "Your turn", zh: "轮到你了" })} · ${title}` : title);
  useTurnSound(isMyTurn, scene);

  return (
    <div class="play" data-turn={scene.frame?.turn} data-my-turn={isMyTurn}>
      <div class="play-bar">
        <h1>{title}</h1>
        <div class="play-status">
          <p role="status">{turnStatus(seat, scene, isConnected)}</p>
          {asked && <TurnClock asked={asked} />}
          {behind > 1 && (
            <button type="button" class="small quiet" onClick={() => seat.skip()}>
              {say({ en: "Skip", zh: "跳过" })}
            </button>
          )}
        </div>
        <div class="row">
          <RulesButton game={game} />
          {!seat.isPlaying && !seat.isOver && (
            <button type="button" class="small" onClick={leaveTable}>
              {say({ en: "Leave", zh: "离开" })}
            </button>
          )}
          {seat.isPlaying && (
            <ConfirmedButton
              label={say({ en: "Resign", zh: "认输" })}
              question={say({ en: "Resign this match?", zh: "要认输吗？" })}
              onConfirm={() => request("resign", { match })}
            >
              {say({
                en: "You will rank last, and it counts for your rating.",
                zh: "你将排在最后，并计入等级分。",
              })}
            </ConfirmedButton>
          )}
        </div>
      </div>
      <div class="play-board">
        <OwnBoard seat={seat} scene={scene} asked={isMyTurn ? asked : null} />
      </div>
      <div class="play-summary">
        {ending ? (
          <ResultBoard seat={seat} ending={ending} presence={scene.presence} />
        ) : (
          <Players seat={seat} scene={scene} />
        )}
      </div>
      <MoveList seat={seat} moves={scene.moves} />
    </div>
  );
}

function OwnBoard({ seat, scene, asked }: { seat: Sitting; scene: Scene; asked: Asked | null }) {
  const { frame, ending } = scene;
  const controls = useMemo(
    () => asked && { legal: asked.legal ?? [], act: seat.act },
    [asked, seat],
  );
  const result = ending && "result" in ending ? ending.result : null;
  const latest = result?.full ?? result?.observation ?? asked?.observation;
  // A board animates when it gets another object, so an equal view must not replace the one shown.
  const view = useMemo(
    () =>
      latest == null || JSON.stringify(latest) === JSON.stringify(frame?.view)
        ? frame?.view
        : latest,
    [latest, frame],
  );
  if (!frame) return <Loading />;

  const { Board } = gameModule(seat.start.game);
  return (
    <Board
      view={view}
      previous={result && view !== frame.view ? null : scene.previous}
      names={seat.start.players}
      seat={seat.start.seat}
      toMove={ending ? [] : frame.toMove}
      result={result}
      turnMs={scene.turnMs}
      controls={controls}
      playing={true}
    />
  );
}

/** Chimes when the turn comes round, but not for each of a person's moves in a row. */
function useTurnSound(isMyTurn: boolean, { frame }: Scene): void {
  const lastAsked = useRef<number | null>(null);
  const turn = frame?.turn ?? 0;
  useEffect(() => {
    if (!isMyTurn) return;
    if (lastAsked.current === null || turn > lastAsked.current + 1) playSound("turn");
    lastAsked.current = turn;
  }, [isMyTurn, turn]);
}
