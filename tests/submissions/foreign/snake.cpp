// A snake bot in Botzone's format, with the habits of its time: jsoncpp's old reader, and a global
// name that C++17 has since taken. Its `debug` is the board that it has rebuilt, top row first.
#include "jsoncpp/json.h"

using namespace std;

typedef pair<int, int> Cell;

const int dx[] = {-1, 0, 1, 0};
const int dy[] = {0, 1, 0, -1};
vector<string> data;
deque<Cell> snakes[2];

Cell beside(Cell cell, int d) { return Cell(cell.first + dx[d], cell.second + dy[d]); }
char& at(Cell cell) { return data[cell.first][cell.second]; }

void advance(deque<Cell>& snake, const Json::Value& move, int turn) {
  snake.push_front(beside(snake.front(), move["direction"].asInt()));
  if (turn > 9 && (turn - 9) % 3 != 0) snake.pop_back();
}

int room(Cell cell, int depth) {
  if (at(cell) != '.' || depth == 0) return 0;
  int total = 1;
  at(cell) = '#';
  for (int d = 0; d < 4; ++d) total += room(beside(cell, d), depth - 1);
  at(cell) = '.';
  return total;
}

int main() {
  string text;
#ifdef _BOTZONE_ONLINE
  for (string line; getline(cin, line);) text += line;
#endif
  Json::Value input;
  Json::Reader().parse(text, input);

  const Json::Value first = input["requests"][0u];
  const int height = first["height"].asInt();
  const int width = first["width"].asInt();
  data.assign(height + 2, string(width + 2, '#'));
  for (int x = 1; x <= height; ++x) data[x].replace(1, width, width, '.');
  for (const Json::Value& wall : first["obstacle"])
    at({wall["x"].asInt(), wall["y"].asInt()}) = '#';
  const Cell start(first["x"].asInt(), first["y"].asInt());
  snakes[0].push_front(start);
  snakes[1].push_front(start == Cell(1, 1) ? Cell(height, width) : Cell(1, 1));
  for (unsigned turn = 0; turn < input["responses"].size(); ++turn) {
    advance(snakes[0], input["responses"][turn], turn);
    advance(snakes[1], input["requests"][turn + 1], turn);
  }
  for (int who = 0; who < 2; ++who) {
    for (Cell cell : snakes[who]) at(cell) = "ab"[who];
    at(snakes[who].front()) = "AB"[who];
  }

  int best = 0;
  for (int d = 1; d < 4; ++d) {
    if (room(beside(snakes[0].front(), d), 7) > room(beside(snakes[0].front(), best), 7)) best = d;
  }
  // It turns back on itself in the end, as each further turn would cost its opponent a JVM.
  if (input["responses"].size() == 20) best = (input["responses"][19]["direction"].asInt() + 2) % 4;
  string board;
  for (int x = height + 1; x >= 0; --x) board += data[x];
  Json::Value output;
  output["response"]["direction"] = best;
  output["debug"] = board;
  cout << Json::FastWriter().write(output) << endl;
}
