package dev.maskfuse.testing;

import dev.maskfuse.runtime.Plane;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;
import org.roaringbitmap.buffer.MutableRoaringBitmap;

/** Sets in which Roaring containers of every kind and size lie side by side. */
public final class ContainerMix {
  private static final int ROWS = 1 << 16;
  private static final List<Integer> ENTRIES =
      List.of(0, 0, 1, 3, 128, 129, 300, 511, 512, 1_500, 4_096, 4_097);

  private ContainerMix() {}

  /** Fills the containers at the start, around the middle and at the end of the rows. */
  public static Model model(long length, Random random) {
    long last = (length - 1) / ROWS;
    TreeSet<Long> keys = new TreeSet<>();
    for (long i = 0; i < 3; i++) {
      keys.addAll(List.of(i, last / 2 + i, last - i));
    }
    List<Long> edges = new ArrayList<>();
    for (long key : keys.subSet(0L, last + 1)) {
      BitSet bits = container(random).get(0, (int) Math.min(ROWS, length - key * ROWS));
      for (int at = bits.nextSetBit(0); at >= 0; at = bits.nextSetBit(bits.nextClearBit(at))) {
        if (!edges.isEmpty() && edges.get(edges.size() - 1) == key * ROWS + at) {
          edges.remove(edges.size() - 1);
        } else {
          edges.add(key * ROWS + at);
        }
        edges.add(key * ROWS + bits.nextClearBit(at));
      }
    }
    return new Model(length, edges);
  }

  private static BitSet container(Random random) {
    BitSet bits = new BitSet();
    int entries = Seeds.pick(random, ENTRIES);
    int width = Seeds.pick(random, List.of(ROWS, ROWS, 20_000));
    int from = random.nextInt(ROWS - width + 1);
    boolean runs = random.nextBoolean();
    for (int i = 0; i < entries; i++) {
      int step = width / entries;
      int start = from + i * step + random.nextInt(step / 2);
      bits.set(start, start + 1 + (runs ? random.nextInt(step / 2) : 0));
    }
    // A long run or gap, which may cover whole tiles.
    if (random.nextInt(3) == 0) {
      long[] range = Samples.range(ROWS, random);
      bits.set((int) range[0], (int) range[1], random.nextBoolean());
    }
    return bits;
  }

  /** Mostly wraps. A bitmap that can change then gains members past the length. */
  public static Plane plane(Model model, Random random) {
    long length = model.length();
    RoaringBitmap heap = model.toRoaring();
    heap.removeRunCompression();
    if (random.nextInt(4) != 0) {
      heap.runOptimize();
    }
    ByteBuffer bytes = ByteBuffer.allocateDirect(heap.serializedSizeInBytes());
    heap.serialize(bytes);
    bytes.flip();
    long end = Math.min(Plane.MAX_LENGTH, length + Seeds.pick(random, List.of(0, 70, 600_000)));
    return switch (random.nextInt(5)) {
      case 0 -> Plane.of(heap, length);
      case 1 -> Plane.wrapRoaring(bytes, length);
      case 2 -> Plane.wrap(new ImmutableRoaringBitmap(bytes), length);
      case 3 -> {
        MutableRoaringBitmap mutable = heap.toMutableRoaringBitmap();
        Plane plane = Plane.wrap(mutable, length);
        if (length < end) {
          mutable.add(length, end);
        }
        yield plane;
      }
      default -> {
        Plane plane = Plane.wrap(heap, length);
        if (length < end) {
          heap.add(length, end);
        }
        yield plane;
      }
    };
  }
}
