package dev.maskfuse.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class OrdersTest {
  @Test
  void printsWhatTheReadmeSays() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintStream original = System.out;
    System.setOut(new PrintStream(bytes, true, UTF_8));
    try {
      Orders.main(new String[0]);
    } finally {
      System.setOut(original);
    }
    assertEquals(List.of("2", "2", "450"), bytes.toString(UTF_8).lines().toList());
  }
}
