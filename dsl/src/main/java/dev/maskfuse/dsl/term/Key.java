package dev.maskfuse.dsl.term;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A sequence of numbers, as a key. */
public final class Key {
  private final int[] code;
  private final int size;
  private final int hash;

  /** Takes ownership of an array, of which the key is the first so many numbers. */
  public Key(int[] code, int size) {
    this.code = code;
    this.size = size;
    int sum = 0;
    for (int i = 0; i != size; i++) {
      sum = sum * 0x2F0B_4C47 + code[i];
    }
    hash = sum;
  }

  /** Returns how many numbers there are. */
  public int size() {
    return size;
  }

  int at(int i) {
    return code[i];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Key key && Arrays.equals(code, 0, size, key.code, 0, key.size);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
