package dev.maskfuse.runtime.internal.serial;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import dev.maskfuse.runtime.internal.bits.RunList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.roaringbitmap.RoaringBitmap;

/**
 * Reads the masks and selections that the first release sent through a Kryo with another default
 * serializer than {@link FieldSerializer}, such as the compatible or the versioned one. Only that
 * serializer knows its layout, so it fills classes with the fields of that release, whose rows are
 * then checked. It belongs to one form of one Kryo.
 */
public final class DefaultCopyReader {
  /** The fields of a Partial's rows. */
  public static final class BitmapCopy {
    public boolean open;
    boolean shared;
    RoaringBitmap bitmap = new RoaringBitmap();

    public RoaringBitmap checkedBitmap() {
      return FieldCopyReader.check(bitmap);
    }
  }

  /** Those of a Runs selection's rows. */
  public static final class RunsCopy {
    public boolean open;
    boolean shared;
    RunListCopy runs = new RunListCopy();

    public RunList checkedRuns() {
      return FieldCopyReader.check(runs.chunks, runs.reached, runs.tail, runs.tailSize);
    }
  }

  private static final class RunListCopy {
    List<long[]> chunks = List.of();
    long reached;
    long[] tail = {};
    int tailSize;
  }

  /** Kryo may write a class's field names only once, and knows that by the serializer. */
  private final Map<Class<?>, Serializer<?>> serializers = new HashMap<>();

  /** Returns whether a Kryo's streams may hold such copies. */
  public boolean serves(Kryo kryo) {
    return serializer(kryo, RunsCopy.class).getClass() != FieldSerializer.class;
  }

  /** Reads one of the classes of copies. */
  public <T> T read(Kryo kryo, Lookahead value, Class<T> copy) {
    return value.read(kryo, serializer(kryo, copy), copy);
  }

  private Serializer<?> serializer(Kryo kryo, Class<?> copy) {
    return serializers.computeIfAbsent(copy, kryo::getDefaultSerializer);
  }
}
