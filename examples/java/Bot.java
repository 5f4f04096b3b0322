import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.List;
import java.util.Random;

/** A starter bot for any game. Put your strategy in choose(). */
public class Bot {
  private static final Random dice = new Random();

  /** Returns one of `legal`. `arena games GAME` explains the observation. */
  static String choose(int seat, Json observation, List<Json> legal) {
    return legal.get(dice.nextInt(legal.size())).text();
  }

  public static void main(String[] args) throws IOException {
    var in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    // It flushes each line. Without that, the arena would never see it.
    var out = new PrintStream(System.out, true, UTF_8);
    int seat = 0;
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      Json message = Json.parse(line);
      String type = message.get("type").text();
      if (type.equals("start")) {
        seat = message.get("seat").integer();
        dice.setSeed(message.get("seed").integer());
        // "reuse" lets this process play the next match too, so reset any state here.
        out.println("{\"ready\":true,\"reuse\":true}");
      } else if (type.equals("turn")) {
        List<Json> legal = message.get("legal") == null ? List.of() : message.get("legal").items();
        String action = choose(seat, message.get("observation"), legal);
        int turn = message.get("turn").integer();
        out.println("{\"turn\":" + turn + ",\"action\":" + Json.quote(action) + "}");
      }
    }
  }
}
