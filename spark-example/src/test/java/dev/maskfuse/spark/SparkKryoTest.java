package dev.maskfuse.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import dev.maskfuse.testing.StoredStreams;
import dev.maskfuse.testing.StoredValues;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.serializer.SerializerInstance;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scala.reflect.ClassTag;

/** Kryo as Spark configures it. */
class SparkKryoTest {
  private final SerializerInstance plain = new KryoSerializer(new SparkConf()).newInstance();

  private static Object through(SerializerInstance kryo, Object value) {
    return kryo.deserialize(kryo.serialize(value, ClassTag.Any()), ClassTag.Any());
  }

  @Test
  void valuesArriveWhole() {
    Seeds.forEach(
        20,
        random -> {
          Model model = Samples.model(random.nextInt(300_000), random);
          for (Form form : Form.values()) {
            if (!form.suits(model)) {
              continue;
            }
            Plane plane = form.make(model);

            BoolLane lane = RunEndBool.encode(plane).invert().withValidity(plane);
            assertEquals(lane, through(plain, lane));
            assertEquals(model, Model.read((Plane) through(plain, plane)));
          }
        });
  }

  /** Spark has its own form for a RoaringBitmap, and by default writes numbers at full width. */
  @ParameterizedTest
  @CsvSource({"true, spark-unsafe.bin", "false, spark.bin"})
  void theFirstReleasesStreamsOpen(String unsafe, String file) throws IOException {
    SerializerInstance kryo =
        new KryoSerializer(new SparkConf().set("spark.kryo.unsafe", unsafe)).newInstance();
    List<Object> read =
        StoredStreams.read(file).stream()
            .map(stream -> kryo.deserialize(ByteBuffer.wrap(stream), ClassTag.Any()))
            .toList();
    assertEquals(StoredValues.forKryo(), read);
    read.forEach(value -> assertEquals(value, through(kryo, value)));
  }
}
