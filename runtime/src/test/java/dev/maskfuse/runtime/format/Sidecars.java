package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.address.RowAddressMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the expected content that accompanies a file written by another system. */
final class Sidecars {
  private static final Pattern VALUES =
      Pattern.compile("values: (\\d+):(\\d+)\\.\\.(\\d+)(?: step (\\d+))?");

  private Sidecars() {}

  static RowAddressMap read(Path file) throws IOException {
    return parse(Files.readString(Path.of(file + ".txt")));
  }

  /** Returns the text for each set in a file. */
  static List<String> sets(Path file) throws IOException {
    return Stream.of(Files.readString(Path.of(file + ".txt")).split("\n\n")).skip(1).toList();
  }

  /** Returns a set's number for a key, or 0 if it has none. */
  static int number(String set, String key) {
    Matcher line = Pattern.compile("(?m)^" + key + ": (\\d+)").matcher(set);
    return line.find() ? Integer.parseInt(line.group(1)) : 0;
  }

  static RowAddressMap parse(String text) {
    RowAddressMap map = new RowAddressMap();
    for (String line : text.lines().toList()) {
      Matcher values = VALUES.matcher(line);
      if (values.matches()) {
        long step = values.group(4) == null ? 1 : Long.parseLong(values.group(4));
        for (long v = Long.parseLong(values.group(2));
            v <= Long.parseLong(values.group(3));
            v += step) {
          map.insertRun(Long.parseLong(values.group(1)), v, v + 1);
        }
      } else if (line.startsWith("full: ")) {
        map.insertFragment(Long.parseLong(line.substring("full: ".length())));
      }
    }
    return map;
  }
}
