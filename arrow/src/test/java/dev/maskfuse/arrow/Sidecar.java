package dev.maskfuse.arrow;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the expected rows of a golden file. */
final class Sidecar {
  private Sidecar() {}

  static Plane rows(String file, String key, long length) throws IOException {
    Matcher line =
        Pattern.compile("(?m)^" + key + ": 0:(\\d+)\\.\\.(\\d+)(?: step (\\d+))?$")
            .matcher(Files.readString(SharedData.path(file + ".txt")));
    Plane.Builder rows = Plane.builder(length);
    while (line.find()) {
      long step = line.group(3) == null ? 1 : Long.parseLong(line.group(3));
      for (long row = Long.parseLong(line.group(1));
          row <= Long.parseLong(line.group(2));
          row += step) {
        rows.add(row);
      }
    }
    return rows.build();
  }
}
