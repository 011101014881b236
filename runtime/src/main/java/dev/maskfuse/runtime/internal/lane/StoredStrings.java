package dev.maskfuse.runtime.internal.lane;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.RandomAccess;

/** A dictionary that lies in a buffer as UTF-8, and makes each string when it is asked for. */
public final class StoredStrings extends AbstractList<String> implements RandomAccess {
  private final IntBuffer ends;
  private final ByteBuffer bytes;

  /** Borrows the offset at which each string ends, and their bytes. */
  public StoredStrings(IntBuffer ends, ByteBuffer bytes) {
    this.ends = ends;
    this.bytes = bytes;
  }

  /** Returns a copy of a string's bytes. */
  public byte[] utf8(int index) {
    int start = index == 0 ? 0 : ends.get(index - 1);
    byte[] own = new byte[ends.get(index) - start];
    bytes.get(start, own);
    return own;
  }

  @Override
  public String get(int index) {
    return new String(utf8(index), StandardCharsets.UTF_8);
  }

  @Override
  public int size() {
    return ends.limit();
  }
}
