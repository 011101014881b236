package dev.maskfuse.runtime.internal.combine;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.serial.KryoForm;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.tree.BlockSource;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.PlaneEditor;
import dev.maskfuse.runtime.internal.tree.SourcedNode;
import dev.maskfuse.runtime.internal.tree.Tiles;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows that are in all of some planes. It caches nothing, so it follows borrowed ones.
 *
 * <p>Its blocks are {@linkplain Block#counted counted}, although a count takes a pass over the
 * words, because {@link PlaneEditor} starts from this plane's members.
 */
@DefaultSerializer(KryoForm.OfPlane.class)
public final class IntersectionPlane extends AbstractPlane {
  private static final long serialVersionUID = 1;

  private final AbstractPlane[] planes;

  /** Takes one plane or more, of one length, each of which finds a word in constant time. */
  public IntersectionPlane(List<Plane> planes) {
    super(planes.get(0).length());
    this.planes = new AbstractPlane[planes.size()];
    for (int i = 0; i < planes.size(); i++) {
      Checks.sameLength(length(), "the first plane", planes.get(i).length(), "another");
      this.planes[i] = (AbstractPlane) planes.get(i);
    }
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
  public Block root() {
    return new Level(Blocks.rootShift(length()), new long[64]).node;
  }

  /** One call's place at one level, at which every child is open. */
  private final class Level implements BlockSource {
    private final int shift;
    private final Node node;
    private @Nullable Level below;
    private long start;

    Level(int shift, long[] tileWords) {
      this.shift = shift;
      node = new SourcedNode(this, Tiles.BORROWED, tileWords, /* counted= */ true);
    }

    @Override
    public Node child(Node parent, int i) {
      if (below == null) {
        below = new Level(shift - Blocks.STEP, node.words);
      }
      below.start = Blocks.childStart(start, shift, i);
      return below.node;
    }

    @Override
    public long tile(Node span, long row) {
      for (int i = 0; i < 64; i++) {
        long first = row + 64L * i;
        span.words[i] = first < length() ? word(first) : 0;
      }
      return Tiles.OWN;
    }

    @Override
    public long storedCount(Node block, long children) {
      long count = 0;
      for (long rest = children & Ranges.may(0, length(), start, shift);
          rest != 0;
          rest &= rest - 1) {
        long lo = Blocks.childStart(start, shift, Long.numberOfTrailingZeros(rest));
        count += count(lo, Math.min(length(), lo + (1L << shift)));
      }
      return count;
    }
  }
}
