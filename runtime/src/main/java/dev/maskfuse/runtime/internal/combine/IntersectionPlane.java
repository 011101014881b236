package dev.maskfuse.runtime.internal.combine;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.serial.KryoForm;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.PlaneEditor;
import dev.maskfuse.runtime.internal.tree.TileSink;
import dev.maskfuse.runtime.internal.tree.WordSource;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.Region;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The rows that are in all of some planes. It caches nothing, so it follows borrowed ones.
 *
 * <p>Its blocks are {@linkplain Region#counted counted}, although a count takes a pass over the
 * words, because {@link PlaneEditor} starts from this plane's members.
 */
@DefaultSerializer(KryoForm.OfPlane.class)
public final class IntersectionPlane extends AbstractPlane implements WordSource {
  private static final long serialVersionUID = 1;

  private final AbstractPlane[] planes;

  /**
   * Takes one plane or more, of one length. It reads them a word at a time, unless it is
   * {@linkplain #open opened}.
   */
  public IntersectionPlane(List<Plane> planes) {
    super(planes.get(0).length());
    this.planes = new AbstractPlane[planes.size()];
    for (int i = 0; i < planes.size(); i++) {
      Checks.sameLength(length(), "the first plane", planes.get(i).length(), "another");
      this.planes[i] = (AbstractPlane) planes.get(i);
    }
  }

  /** Returns the rows of two planes of one length, with each plane that they are made of once. */
  public static AbstractPlane of(Plane left, Plane right) {
    Set<Plane> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Plane> parts =
        Stream.of(left, right)
            .<Plane>flatMap(
                plane ->
                    plane instanceof IntersectionPlane all
                        ? Stream.of(all.planes)
                        : Stream.of(plane))
            .filter(seen::add)
            .toList();
    return parts.size() == 1 ? (AbstractPlane) parts.get(0) : new IntersectionPlane(parts);
  }

  /** Opens the rows for one call, with their planes' summaries. */
  public Operand open() {
    return new PlainJunction(true, planes, length());
  }

  @Override
  public long word(long row) {
    long word = -1L;
    for (AbstractPlane plane : planes) {
      word &= plane.word(row);
    }
    return word;
  }

  @Override
  public long count(long lo, long hi) {
    long count = 0;
    for (long row = lo & -64; row < hi; row += 64) {
      count += Long.bitCount(word(row) & Ranges.word(lo, hi, row));
    }
    return count;
  }

  @Override
  public long storedCount(long lo, long hi) {
    return count(lo, hi);
  }

  @Override
  public long sizeInBytes() {
    long bytes = 48L + 4L * planes.length;
    for (AbstractPlane plane : planes) {
      bytes += plane.sizeInBytes();
    }
    return bytes;
  }

  @Override
  public void copy(long row, long[] words, int count) {
    for (int i = 0; i < count; i++) {
      words[i] = word(row + 64L * i);
    }
  }

  @Override
  public Region top() {
    return new Level(0, Blocks.rootShift(length()));
  }

  /** A block in which every child is open. */
  private final class Level extends Node {
    private final long start;
    private final int childShift;

    Level(long start, int shift) {
      super(-1L, 0, LOOKED_UP);
      this.start = start;
      childShift = shift;
    }

    @Override
    public Node child(int i) {
      return new Level(Blocks.childStart(start, childShift, i), childShift - Blocks.STEP);
    }

    @Override
    public void send(long tiles, TileSink sink) {
      IntersectionPlane.this.send(tiles, length(), sink);
    }

    @Override
    protected int countInTile(int from, int to) {
      return (int) IntersectionPlane.this.count(start + from, start + to);
    }

    @Override
    protected long countOpen(long children, int shift) {
      long count = 0;
      for (long rest = children & Ranges.may(0, length(), start, shift);
          rest != 0;
          rest &= rest - 1) {
        long lo = Blocks.childStart(start, shift, Long.numberOfTrailingZeros(rest));
        count += IntersectionPlane.this.count(lo, Math.min(length(), lo + (1L << shift)));
      }
      return count;
    }
  }
}
