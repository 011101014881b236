package dev.maskfuse.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.serializer.SerializerInstance;
import org.junit.jupiter.api.Test;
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
}
