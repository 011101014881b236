package dev.maskfuse.spark;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.maskfuse.runtime.Plane;
import org.apache.spark.serializer.KryoRegistrator;

/** Lets Kryo send every form of plane. Name it in {@code spark.kryo.registrator}. */
public final class PlaneRegistrator implements KryoRegistrator {
  @Override
  public void registerClasses(Kryo kryo) {
    kryo.addDefaultSerializer(Plane.class, JavaSerializer.class);
  }
}
