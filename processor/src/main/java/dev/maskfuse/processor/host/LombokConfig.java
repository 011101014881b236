package dev.maskfuse.processor.host;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Looks for the settings of Lombok that change fields which have no annotation. */
public final class LombokConfig {
  /** An imported file could hold the setting. To assume so costs a round and an annotation. */
  private static final Pattern FIELD_DEFAULTS =
      Pattern.compile("(?im)^\\s*(lombok\\.fieldDefaults\\.default\\w+\\s*=\\s*true|import\\s)");

  private LombokConfig() {}

  /** Returns whether a {@code lombok.config} above a source may make fields private or final. */
  public static boolean mayChangeFields(URI source) {
    if (!"file".equals(source.getScheme())) {
      return false;
    }
    for (Path at = Path.of(source).getParent(); at != null; at = at.getParent()) {
      if (mayChangeFields(at.resolve("lombok.config"))) {
        return true;
      }
    }
    return false;
  }

  private static boolean mayChangeFields(Path config) {
    try {
      return FIELD_DEFAULTS.matcher(Files.readString(config, StandardCharsets.ISO_8859_1)).find();
    } catch (IOException absent) {
      return false;
    }
  }
}
