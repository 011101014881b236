package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.not;
import static dev.maskfuse.dsl.Masks.where;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.maskfuse.dsl.Mask;
import dev.maskfuse.runtime.Plane;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Turns JSON into a mask. A filter is a segment's name, {@code {"and": [filters]}}, {@code {"or":
 * [filters]}} or {@code {"not": filter}}. Anything else is an {@link IllegalArgumentException} that
 * gives the place and the cause.
 */
final class JsonFilter {
  /** The most objects and arrays that may enclose one another. It bounds the recursion here. */
  static final int MAX_DEPTH = 100;

  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
              .enable(
                  JsonReadFeature.ALLOW_JAVA_COMMENTS,
                  JsonReadFeature.ALLOW_YAML_COMMENTS,
                  JsonReadFeature.ALLOW_TRAILING_COMMA,
                  JsonReadFeature.ALLOW_SINGLE_QUOTES,
                  JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
              .build());

  private final Map<String, Plane> segments;
  private final long length;

  JsonFilter(Map<String, Plane> segments, long length) {
    this.segments = new TreeMap<>(segments);
    this.length = length;
  }

  /**
   * Reads one JSON value, in any Unicode encoding. As people type it, it may have comments,
   * trailing commas, single quotes and bare keys.
   */
  static JsonNode parse(InputStream json) throws IOException {
    try (JsonParser parser = JSON.createParser(json)) {
      try {
        JsonNode tree = JSON.readTree(parser);
        if (tree == null || parser.nextToken() != null) {
          throw malformed(
              parser,
              "Expected exactly one filter, but "
                  + (tree == null ? "the file is empty" : "more follows it"));
        }
        return tree;
      } catch (JsonProcessingException e) {
        boolean tooDeep = parser.getParsingContext().getNestingDepth() > MAX_DEPTH;
        throw malformed(
            parser,
            tooDeep
                ? "Nested more than " + MAX_DEPTH + " deep"
                : e.getOriginalMessage().replaceAll("\\[Source: [^;]*; ([^]]*)]", "$1"));
      }
    } catch (CharConversionException e) {
      throw new IllegalArgumentException("Not text in a known encoding: " + e.getMessage(), e);
    }
  }

  /**
   * Returns the mask of a tree from {@link #parse}. It has the length, even if it names no segment.
   */
  Mask toMask(JsonNode tree) {
    return toMask(tree, "$");
  }

  private Mask toMask(JsonNode node, String path) {
    if (node.isTextual()) {
      return where(segment(node.textValue(), path));
    }
    if (node.size() == 1 && node.has("not")) {
      return not(toMask(node.get("not"), path + ".not"));
    }
    String operator = node.has("and") ? "and" : "or";
    JsonNode operands = node.path(operator);
    if (node.size() != 1 || !operands.isArray()) {
      throw new IllegalArgumentException(
          path
              + ": Expected a segment's name, {\"and\": [...]}, {\"or\": [...]} or {\"not\": ...}");
    }
    boolean isAnd = operator.equals("and");
    List<Mask> masks = new ArrayList<>();
    for (int i = 0; i < operands.size(); i++) {
      masks.add(toMask(operands.get(i), path + "." + operator + "[" + i + "]"));
    }
    if (masks.isEmpty()) {
      return where(isAnd ? Plane.full(length) : Plane.empty(length));
    }
    return isAnd ? allOf(masks) : anyOf(masks);
  }

  private Plane segment(String name, String path) {
    Plane segment = segments.get(name);
    if (segment == null) {
      throw new IllegalArgumentException(
          "%s: No segment is named \"%s\". There are %s".formatted(path, name, segments.keySet()));
    }
    return segment;
  }

  private static IllegalArgumentException malformed(JsonParser parser, String cause) {
    JsonLocation at = parser.currentLocation();
    return new IllegalArgumentException(
        "line %s, column %s: %s".formatted(at.getLineNr(), at.getColumnNr(), cause));
  }
}
