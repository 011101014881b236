package dev.maskfuse.runtime.internal.adapter;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.maskfuse.runtime.RunEndBool;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.nio.LongBuffer;
import org.junit.jupiter.api.Test;

class BitBuffersTest {
  @Test
  void bitsUnderNullsAndPastTheLengthStayZero() {
    Seeds.forEach(
        100,
        random -> {
          int length = random.nextInt(9_000);
          Model truth = Samples.model(length, random);
          Model known = Samples.model(length, random);
          long[] values = new long[(length + 63) / 64];
          long[] valid = values.clone();
          Model expected = truth;
          if (random.nextBoolean()) {
            known = Model.ofRows(length, row -> true);
            BitBuffers.write(
                Form.any(truth, random), LongBuffer.wrap(values), LongBuffer.wrap(valid));
          } else {
            expected = Model.ofRows(length, truth.membership().and(known.membership()));
            BitBuffers.write(
                RunEndBool.encode(Form.any(truth, random)).withValidity(Form.any(known, random)),
                LongBuffer.wrap(values),
                LongBuffer.wrap(valid));
          }
          assertArrayEquals(expected.toWords(), values);
          assertArrayEquals(known.toWords(), valid);
        });
  }
}
