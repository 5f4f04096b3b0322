import { useLayoutEffect, useRef } from "preact/hooks";
import { useCell } from "../cell";
import { amount, listOf } from "../format";
import { say, sayKnown, type Text } from "../language";
import { reasonInWords } from "../results";
import { link } from "../router";
import type { Incoming } from "../server/messages";
import { connection } from "../server/socket";
import { playSound } from "../sound";
import { leaveTable, table, tableLink } from "./lobby";
import { Absence } from "./Players";
import { request } from "./requests";
import type { Ending, Scene, Sitting } from "./sitting";
import "./ResultBoard.css";

type Result = Incoming["end"];

const voidReasons: Record<string, Text> = {
  left_early: {
    en: "Someone left before the match had really begun.",
    zh: "有人在对局正式开始前离开了。",
  },
  stopped: { en: "The server was stopped during the match.", zh: "服务器在对局中被停止。" },
  failed: { en: "The server could not finish the match.", zh: "服务器未能完成这场对局。" },
};

/** How it went for one seat. */
export function verdict(ranks: number[], seat: number): { text: string; hasWon: boolean } {
  const rank = ranks[seat] ?? 0;
  const worst = Math.max(...ranks);
  if (worst === 1) return { text: say({ en: "A draw", zh: "平局" }), hasWon: false };
  if (rank === 1) return { text: say({ en: "You won", zh: "你赢了" }), hasWon: true };
  const text =
    rank === worst
      ? say({ en: "You lost", zh: "你输了" })
      : say(
          { en: "Place {rank} of {seats}", zh: "第 {rank} 名，共 {seats} 人" },
          { rank, seats: ranks.length },
        );
  return { text, hasWon: false };
}

export function ResultBoard(props: { seat: Sitting; ending: Ending; presence: Scene["presence"] }) {
  const { seat, ending, presence } = props;
  const { start } = seat;
  const board = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // The board, not its button: a key still held from the last move must not start a rematch.
    board.current?.focus();
    if ("voided" in ending) playSound("alert");
    else playSound(verdict(ending.result.ranks, start.seat).hasWon ? "win" : "lose");
  }, [ending, start]);

  return (
    <section
      ref={board}
      class="card stack result-board"
      tabIndex={-1}
      aria-label={say({ en: "Result", zh: "对局结果" })}
    >
      {"voided" in ending ? (
        <Voided {...ending.voided} />
      ) : (
        <Placings start={start} result={ending.result} presence={presence} />
      )}
      <Rematch me={start.players[start.seat] ?? ""} />
      <div class="row">
        {"result" in ending && (
          <a href={link(["match", start.match])}>
            {say({ en: "Watch the replay", zh: "观看回放" })}
          </a>
        )}
        <a class="result-end" href={link(["ratings", start.game])}>
          {say({ en: "Leaderboard", zh: "排行榜" })}
        </a>
      </div>
    </section>
  );
}

function Voided({ code, message }: Incoming["void"]) {
  return (
    <header>
      <h2>{say({ en: "The match is void", zh: "对局作废" })}</h2>
      <p>
        {sayKnown(voidReasons, code)}{" "}
        {say({ en: "It is not stored, and no rating changes.", zh: "它不会被记录，等级分不变。" })}
      </p>
      {code === "failed" && <p class="muted">{message}</p>}
    </header>
  );
}

function Placings(props: {
  start: Incoming["start"];
  result: Result;
  presence: Scene["presence"];
}) {
  const { start, presence } = props;
  const { ranks, points, ratings, reason } = props.result;
  const { text, hasWon } = verdict(ranks, start.seat);
  const order = ranks.map((rank, seat) => ({ rank, seat })).sort((a, b) => a.rank - b.rank);
  const ownFault = presence[start.seat] === "faulted";
  return (
    <>
      <header data-won={hasWon}>
        <h2>{text}</h2>
        <p class="muted">
          {ownFault
            ? say({ en: "You ran out of time", zh: "你已超时" })
            : reasonInWords(start.game, reason)}
        </p>
      </header>
      <table>
        <thead>
          <tr>
            <th>{say({ en: "Rank", zh: "名次" })}</th>
            <th>{say({ en: "Player", zh: "玩家" })}</th>
            <th class="number">{say({ en: "Points", zh: "得分" })}</th>
            {ratings && <th class="number">{say({ en: "Rating", zh: "等级分" })}</th>}
          </tr>
        </thead>
        <tbody>
          {order.map(({ rank, seat }) => (
            <tr key={seat} aria-current={seat === start.seat}>
              <td>{rank}</td>
              <td class="result-name">
                {start.players[seat]} <Absence state={presence[seat]} />
              </td>
              <td class="number">{amount(points[seat] ?? 0)}</td>
              {ratings && (
                <td class="number">{ratings[seat] && <RatingChange {...ratings[seat]} />}</td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {!ratings && (
        <p class="muted">{say({ en: "This match is unrated.", zh: "这场对局不计等级分。" })}</p>
      )}
    </>
  );
}

function RatingChange({ before, after }: { before: number; after: number }) {
  const change = Math.round(after) - Math.round(before);
  const [sign, tone] = change > 0 ? ["+", "good"] : change < 0 ? ["−", "bad"] : ["±", ""];
  return (
    <>
      {Math.round(after)}{" "}
      <span class={`badge ${tone}`}>
        {sign}
        {Math.abs(change)}
      </span>
    </>
  );
}

function Rematch({ me }: { me: string }) {
  const mine = useCell(table);
  const isConnected = useCell(connection) === "open";
  if (!mine) {
    return (
      <a class="button primary" href={link(["lobby"])}>
        {say({ en: "Go to the lobby", zh: "前往大厅" })}
      </a>
    );
  }
  const isWaiting = mine.status === "waiting";
  const isReady = isWaiting && mine.seats.some((seat) => seat?.name === me && seat.ready);
  const others = mine.seats.filter((seat) => seat && !seat.bot && seat.name !== me);
  const names = (ready: boolean) =>
    listOf(others.flatMap((seat) => (seat?.ready === ready ? [seat.name] : [])));
  const hasFreeSeat = mine.seats.includes(null);

  let news = "";
  if (hasFreeSeat) news = say({ en: "Someone has left the table.", zh: "有人已离开这一桌。" });
  else if (isReady && names(false)) {
    news = say({ en: "Waiting for {names}", zh: "等待 {names}" }, { names: names(false) });
  } else if (isWaiting && names(true)) {
    news = say(
      { en: "{names} would like a rematch.", zh: "{names} 想再来一局。" },
      { names: names(true) },
    );
  }
  return (
    <>
      {news && <p role="status">{news}</p>}
      <div class="result-buttons">
        {hasFreeSeat ? (
          <a class="button primary" href={tableLink(mine.id)}>
            {say({ en: "Go to the table", zh: "前往牌桌" })}
          </a>
        ) : (
          <button
            type="button"
            class={isReady ? "" : "primary"}
            disabled={!isWaiting || !isConnected}
            onClick={() => request("ready", { ready: !isReady })}
          >
            {say(isReady ? { en: "Not ready", zh: "取消准备" } : { en: "Rematch", zh: "再来一局" })}
          </button>
        )}
        <button type="button" onClick={leaveTable}>
          {say({ en: "Leave", zh: "离开" })}
        </button>
      </div>
    </>
  );
}
