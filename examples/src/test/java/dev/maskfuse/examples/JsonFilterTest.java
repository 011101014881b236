package dev.maskfuse.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonFilterTest {
  private static final JsonFilter FILTER =
      new JsonFilter(
          Map.of("a", Plane.of(new long[] {0b0011}, 5), "b", Plane.of(new long[] {0b0110}, 5)), 5);

  private static long count(String json, Charset encoding) throws IOException {
    return FILTER
        .toMask(JsonFilter.parse(new ByteArrayInputStream(json.getBytes(encoding))))
        .count();
  }

  private static long count(String json) throws IOException {
    return count(json, StandardCharsets.UTF_8);
  }

  private static void assertRefused(String json, String cause) {
    String message =
        String.valueOf(
            assertThrows(IllegalArgumentException.class, () -> count(json)).getMessage());
    assertTrue(message.contains(cause), message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "a"                                | 2
      {"and": ["a", "b"]}                | 1
      {"or": ["a", "b"]}                 | 3
      {"not": {"or": ["a", "b"]}}        | 2
      {and: ['a', "b",],}                | 1
      {"not": /* "b" */ "a"} // why      | 3
      {"and": []}                        | 5
      {"or": []}                         | 0
      {"not": {"or": []}}                | 5
      """)
  void counts(String json, long expected) throws IOException {
    assertEquals(expected, count(json));
    assertEquals(expected, count("\uFEFF" + json + "\r\n"));
    assertEquals(expected, count(json, StandardCharsets.UTF_16));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ''                                 | the file is empty
      "a" "b"                            | more follows it
      {"and": ["a",,"b"]}                | line 1, column
      {"and": ["a"                       | end-of-input
      {"not": "a", "not": "b"}           | Duplicate
      {"and": ["a", {"not": "c"}]}       | $.and[1].not: No segment is named "c". There are [a, b]
      {"and": ["a"], "or": ["b"]}        | $: Expected
      {"not": "a", "or": ["b"]}          | $: Expected
      {"xor": ["a"]}                     | $: Expected
      {"or": "a"}                        | $: Expected
      {"or": [null]}                     | $.or[0]: Expected
      ["a"]                              | $: Expected
      """)
  void refuses(String json, String cause) {
    assertRefused(json, cause);
  }

  @Test
  void boundsTheDepthButNotTheWidth() throws IOException {
    IntFunction<String> nested = depth -> "{\"not\":".repeat(depth) + "\"a\"" + "}".repeat(depth);
    assertEquals(2, count(nested.apply(JsonFilter.MAX_DEPTH)));
    assertRefused(nested.apply(JsonFilter.MAX_DEPTH + 1), "Nested more than 100 deep");
    assertRefused(nested.apply(100_000), "Nested more than 100 deep");
    assertEquals(3, count("{\"or\":[" + "\"a\",".repeat(20_000) + "\"b\"]}"));
  }
}
