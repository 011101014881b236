package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Blocks;
import java.util.stream.Stream;

/** A large span, as a coded <em>part</em> for each chunk, so that an edit can share the others. */
public final class SplitSpan extends Node {
  /** Each is a {@link CodedSpan} of its chunk's tiles, or is empty if none of those is open. */
  private final Node[] parts;

  private final long flat;

  private SplitSpan(long may, long must, int members, long flat, Node[] parts) {
    super(may, must, members);
    this.flat = flat;
    this.parts = parts;
  }

  /** Takes the span's full tiles, and ownership of its parts. */
  public static SplitSpan of(long must, Node[] parts) {
    long may = must;
    long flat = 0;
    int members = 0;
    for (Node part : parts) {
      assert (part.must & ~must) == 0;
      may |= part.may;
      flat |= part.flat();
      members += (int) part.storedCount(part.open(), Blocks.SPAN);
    }
    return new SplitSpan(may, must, members, flat, parts);
  }

  Node[] copyParts() {
    return parts.clone();
  }

  @Override
  public Node part(int tile) {
    return parts[tile / Entries.TILES];
  }

  private Node partOf(long row) {
    return part((int) (row >>> Blocks.SPAN) & 63);
  }

  @Override
  public void send(long tiles, TileSink sink) {
    for (long rest = tiles & open(); rest != 0; ) {
      int first = Long.numberOfTrailingZeros(rest);
      part(first).send(rest, sink);
      rest &= ~Entries.chunkOf(first);
    }
  }

  @Override
  public long markable() {
    return -1L;
  }

  @Override
  public void mark(long tiles, Marker marker) {
    for (Node part : parts) {
      if ((tiles & part.may) != 0) {
        part.mark(tiles & part.may, marker);
      }
    }
  }

  @Override
  public long flat() {
    return flat;
  }

  @Override
  public long[] words(long row) {
    return partOf(row).words(row);
  }

  @Override
  public int offset(long row) {
    return partOf(row).offset(row);
  }

  @Override
  long word(int row) {
    return partOf(row).word(row);
  }

  @Override
  public int nextInTile(int row) {
    return partOf(row).nextInTile(row);
  }

  @Override
  protected long countOpen(long tiles, int shift) {
    long count = 0;
    for (Node part : parts) {
      count += part.storedCount(tiles, shift);
    }
    return count;
  }

  @Override
  protected int countInTile(int from, int to) {
    return partOf(from).countInTile(from, to);
  }

  @Override
  boolean isShareable() {
    return true;
  }

  @Override
  boolean isMapped() {
    return Stream.of(parts).anyMatch(Node::isMapped);
  }

  @Override
  protected long sizeInBytes() {
    return 48
        + arraySize(4L * parts.length)
        + Stream.of(parts).filter(part -> part.may != 0).mapToLong(Node::sizeInBytes).sum();
  }
}
