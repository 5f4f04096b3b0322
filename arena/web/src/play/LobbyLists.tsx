import { useCell } from "../cell";
import { listOf } from "../format";
import { say, type Text } from "../language";
import { GameEmblem, gameTitle } from "../parts/labels";
import { Empty } from "../parts/states";
import { link } from "../router";
import { me } from "./identity";
import { challenges, tableLink } from "./lobby";
import { playLink } from "./matches";
import type { Person, Table } from "./messages";
import "../parts/roster.css";

const statuses: Record<Person["status"], { text: Text; tone: string }> = {
  idle: { text: { en: "Idle", zh: "空闲" }, tone: "" },
  ready: { text: { en: "Ready", zh: "已准备" }, tone: "good" },
  playing: { text: { en: "Playing", zh: "对局中" }, tone: "warning" },
};

export function PeopleList(props: {
  people: Person[];
  game: string;
  challenge(name: string): void;
}) {
  const { people, game, challenge } = props;
  const myName = useCell(me)?.name;
  const challenged = useCell(challenges).map(({ to }) => to);
  return (
    <section class="card stack lobby-list" aria-labelledby="lobby-people">
      <h2 id="lobby-people">{say({ en: "Online", zh: "在线玩家" })}</h2>
      <ul class="roster">
        {people.map(({ name, status }) => (
          <li key={name}>
            <span class="roster-name">{name}</span>
            <span class={`badge ${statuses[status].tone}`}>{say(statuses[status].text)}</span>
            {name === myName ? (
              <span class="badge">{say({ en: "You", zh: "你" })}</span>
            ) : (
              <button
                type="button"
                class="small roster-end"
                disabled={status === "playing" || challenged.includes(name)}
                onClick={() => challenge(name)}
              >
                {say({ en: "Challenge: {game}", zh: "挑战：{game}" }, { game: gameTitle(game) })}
              </button>
            )}
          </li>
        ))}
      </ul>
      {people.every(({ name }) => name === myName) && (
        <Empty title={say({ en: "Nobody else is here", zh: "还没有其他人在线" })}>
          <p>
            {say({ en: "Give your friends this page's address.", zh: "把本页地址发给朋友吧。" })}
          </p>
          <a href={link(["new", game])}>
            {say({ en: "Play a bot meanwhile", zh: "先和程序玩一局" })}
          </a>
        </Empty>
      )}
    </section>
  );
}

export function TableList({ tables }: { tables: Table[] }) {
  const myName = useCell(me)?.name;
  const isMine = (table: Table) => table.seats.some((seat) => seat && seat.name === myName);
  const nearness = (table: Table) => (isMine(table) ? 0 : table.seats.includes(null) ? 1 : 2);
  return (
    <section class="card stack lobby-list" aria-labelledby="lobby-tables">
      <h2 id="lobby-tables">{say({ en: "Tables", zh: "牌桌" })}</h2>
      <ul class="roster">
        {[...tables]
          .sort((a, b) => nearness(a) - nearness(b))
          .map((table) => (
            <TableRow key={table.id} table={table} isMine={isMine(table)} />
          ))}
      </ul>
      {tables.length === 0 && (
        <Empty title={say({ en: "No table is open", zh: "还没有人开桌" })}>
          <p>
            {say({ en: "Open one, and others can join you.", zh: "新开一桌，其他人就能加入。" })}
          </p>
        </Empty>
      )}
    </section>
  );
}

function TableRow({ table, isMine }: { table: Table; isMine: boolean }) {
  const names = table.seats.flatMap((seat) => (seat ? [seat.name] : []));
  return (
    <li>
      <GameEmblem game={table.game} />
      <div class="roster-text">
        <span class="roster-name">{gameTitle(table.game)}</span>{" "}
        <span class={`badge ${table.status === "playing" ? "warning" : ""}`}>
          {table.status === "playing"
            ? say(statuses.playing.text)
            : `${names.length} / ${table.seats.length}`}
        </span>
        <p class="muted">{listOf(names)}</p>
      </div>
      <TableDoor table={table} isMine={isMine} />
    </li>
  );
}

function TableDoor({ table, isMine }: { table: Table; isMine: boolean }) {
  const match = table.status === "playing" ? table.match : null;
  if (isMine) {
    return (
      <a class="button small primary" href={match === null ? tableLink(table.id) : playLink(match)}>
        {say({ en: "Your table", zh: "你的牌桌" })}
      </a>
    );
  }
  if (match !== null) {
    return (
      <a class="button small" href={link(["match", match])}>
        {say({ en: "Watch", zh: "观战" })}
      </a>
    );
  }
  if (!table.seats.includes(null))
    return <span class="muted">{say({ en: "Full", zh: "已满" })}</span>;
  return (
    <a class="button small" href={tableLink(table.id)}>
      {say({ en: "Join", zh: "加入" })}
    </a>
  );
}
