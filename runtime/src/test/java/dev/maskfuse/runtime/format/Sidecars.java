package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.address.RowAddressMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the expected content that accompanies a file written by another system. */
final class Sidecars {
  private static final Pattern VALUES =
      Pattern.compile("values: (\\d+):(\\d+)\\.\\.(\\d+)(?: step (\\d+))?");

  private Sidecars() {}

  static RowAddressMap read(Path file) throws IOException {
    RowAddressMap map = new RowAddressMap();
    for (String line : Files.readAllLines(Path.of(file + ".txt"))) {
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
