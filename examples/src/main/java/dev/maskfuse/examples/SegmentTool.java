package dev.maskfuse.examples;

import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.runtime.format.SegmentFile;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;

/** Lists the entries of segment files with their encodings and sizes, and so verifies them. */
public final class SegmentTool {
  private SegmentTool() {}

  /** Takes the files' paths. The exit status is 1 if any is damaged or cannot be read. */
  public static void main(String[] args) {
    if (args.length == 0) {
      System.err.println("Give the path of a segment file, or of several.");
      System.exit(2);
    }
    boolean sound = true;
    for (String path : args) {
      sound &= list(Path.of(path), System.out);
    }
    System.exit(sound ? 0 : 1);
  }

  /** Returns whether the file is sound. It goes on past a damaged entry. */
  static boolean list(Path path, PrintStream out) {
    SegmentFile file;
    try {
      file = SegmentFile.open(path);
    } catch (IOException e) {
      out.println("Cannot read " + path + ": " + e);
      return false;
    } catch (MalformedDataException e) {
      out.println(e.getMessage());
      return false;
    }
    out.printf("%s: %,d entries of %,d rows%n", path, file.names().size(), file.length());
    int damaged = 0;
    for (String name : file.names()) {
      out.printf(
          "%-20s %-11s %,14d bytes  ", printable(name), file.kind(name), file.sizeInBytes(name));
      try {
        out.println(file.explain(name));
      } catch (MalformedDataException e) {
        out.println(printable(String.valueOf(e.getMessage())));
        damaged++;
      }
    }
    out.println(damaged == 0 ? "Every entry is sound." : "Damaged entries: " + damaged);
    return damaged == 0;
  }

  /** A name must not move the terminal's cursor. */
  private static String printable(String text) {
    return text.replaceAll("\\p{Cc}", "?");
  }
}
