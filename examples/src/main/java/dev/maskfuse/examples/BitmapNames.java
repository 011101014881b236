package dev.maskfuse.examples;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides by their names which files of an index are bitmaps, and in what order. */
final class BitmapNames {
  static final String RULE =
      "A bitmap's name has a number, or ends in .txt, .csv or .tsv and is not README or LICENSE.";

  private static final Pattern LAST_NUMBER = Pattern.compile("(?<!\\d)(\\d++)\\D*+$");
  private static final Pattern TEXT =
      Pattern.compile("(?is)(?!(readme|licen[cs]e)\\.).*\\.(txt|csv|tsv)");

  private BitmapNames() {}

  /** Returns the bitmaps as {@link BitmapIndex} orders them, and notes each other file. */
  static List<IndexFile> inOrder(List<IndexFile> files, Consumer<String> notes) throws IOException {
    Map<BigInteger, IndexFile> numbered = new TreeMap<>();
    Map<String, IndexFile> named = new TreeMap<>();
    for (IndexFile file : files.stream().sorted(Comparator.comparing(IndexFile::path)).toList()) {
      Matcher number = LAST_NUMBER.matcher(file.name());
      if (number.find()) {
        putNew(numbered, new BigInteger(number.group(1)), file, "number");
      } else if (TEXT.matcher(file.name()).matches()) {
        putNew(named, file.path(), file, "name");
      } else {
        notes.accept("Skipped %s. %s".formatted(file.place(), RULE));
      }
    }
    return Stream.concat(numbered.values().stream(), named.values().stream()).toList();
  }

  /** One of two rivals is often a stray copy, and nothing tells their order. */
  private static <K> void putNew(Map<K, IndexFile> files, K key, IndexFile file, String what)
      throws IOException {
    IndexFile rival = files.put(key, file);
    if (rival != null) {
      throw new IOException(
          "%s and %s have the same %s. Rename or remove one."
              .formatted(rival.place(), file.place(), what));
    }
  }
}
