package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.internal.bits.Pool;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.NodeBlock;
import dev.maskfuse.runtime.internal.tree.Slots;

/**
 * Memory in which a count of version 1 of the contract lays out a few tiles of each operand as flat
 * words, so that plain loops can run over tiles that are not stored flat.
 *
 * <p>Calls borrow it from a small pool that all threads share, for one batch of tiles at a time.
 * Each member of the pool grows once, to 4 KB for each operand of the widest kernel that used it.
 */
public final class Scratch implements AutoCloseable {
  /** With this many open words in a tile, a batch is quicker; set by {@code KernelBench}. */
  private static final int BUSY_WORDS = 24;

  /** The most tiles in a batch. {@code KernelBench} gains nothing from more. */
  private static final int TILES = 8;

  private static final Pool<Scratch> POOL = new Pool<>(Scratch::new);

  private final int slot;
  private final Slots operands = new Slots();

  private Scratch(int slot) {
    this.slot = slot;
  }

  /** Returns whether the tile at a row, with some words open, is worth starting a batch. */
  public static boolean pays(long open, long lo, long hi, long row) {
    return Long.bitCount(open) >= BUSY_WORDS && lo <= row && row + 4096 <= hi;
  }

  /** Returns a batch: tile {@code i} of a span, and the first few of some later ones. */
  public static long batch(int i, long later, long hi, long start) {
    long tiles = 1L << i | (later & Ranges.must(start, hi, start, Blocks.SPAN));
    long rest = tiles;
    for (int taken = 0; taken < TILES; taken++) {
      rest &= rest - 1;
    }
    return tiles & ~rest;
  }

  /** Returns the number of words in a batch. */
  public static int words(long batch) {
    return Blocks.bounded(64 * Long.bitCount(batch));
  }

  /** Returns memory that is the caller's alone until it is closed. Never waits. */
  public static Scratch borrow() {
    return POOL.take();
  }

  /**
   * Returns the words of a batch, from index 0 of an array that the caller may overwrite.
   *
   * @param operand a number from 0 on, which says which array to use
   * @param tile the first of the batch, which was the last asked for
   */
  public long[] flatten(int operand, Block span, long tile, long batch, long start) {
    operands.moveTo(operand);
    long[] own = operands.current(64 * TILES);
    ((NodeBlock) span).flatten(batch, start, own);
    return own;
  }

  /** Returns the set bits of an array's first words. */
  public static long count(long[] words, int size) {
    return Words.countFew(words, 0, size);
  }

  /** Gives the memory back. Call it only once. */
  @Override
  public void close() {
    POOL.release(slot);
  }
}
