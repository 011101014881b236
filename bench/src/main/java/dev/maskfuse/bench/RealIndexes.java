package dev.maskfuse.bench;

import dev.maskfuse.examples.BitmapIndex;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Finds the real bitmap indexes, which are not part of the project. */
final class RealIndexes {
  static final List<String> NAMES =
      List.of(
          "census-income",
          "census1881",
          "census1881_srt",
          "uscensus2000",
          "weather_sept_85_srt",
          "wikileaks-noquotes");

  private RealIndexes() {}

  static Path folder() {
    return Path.of(System.getProperty("maskfuse.data", "data"), "bitmaps");
  }

  static BitmapIndex read(String name) throws IOException {
    return BitmapIndex.read(folder().resolve(name + ".zip"));
  }
}
