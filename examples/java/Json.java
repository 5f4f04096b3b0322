import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Just enough JSON to read the arena's lines, which are always well formed. `text` is a string's
 * content, or a number, true, false or null as written.
 */
record Json(String text, List<Json> items, Map<String, Json> fields) {
  Json get(String key) {
    return fields.get(key);
  }

  int integer() {
    return Integer.parseInt(text);
  }

  static Json parse(String line) {
    return new Parser(line).value();
  }

  static String quote(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  private static final class Parser {
    private final String line;
    private int at = 0;

    Parser(String line) {
      this.line = line;
    }

    Json value() {
      var text = new StringBuilder();
      var items = new ArrayList<Json>();
      var fields = new LinkedHashMap<String, Json>();
      if (take('[')) {
        while (!take(']')) items.add(value());
      } else if (take('{')) {
        while (!take('}')) fields.put(value().text(), value());
      } else if (take('"')) {
        for (char c = line.charAt(at++); c != '"'; c = line.charAt(at++)) {
          text.append(c == '\\' ? escaped() : c);
        }
      } else {
        while (",]} ".indexOf(line.charAt(at)) < 0) text.append(line.charAt(at++));
      }
      return new Json(text.toString(), items, fields);
    }

    /** Passes over separators, and then over `wanted` if it is next. */
    private boolean take(char wanted) {
      while (",: ".indexOf(line.charAt(at)) >= 0) at++;
      if (line.charAt(at) != wanted) return false;
      at++;
      return true;
    }

    private char escaped() {
      char c = line.charAt(at++);
      if (c != 'u') return "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(c));
      at += 4;
      return (char) Integer.parseInt(line.substring(at - 4, at), 16);
    }
  }
}
