package dev.maskfuse.runtime.internal.totals;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.ValueLane;

/** What the keys of a column stand for. */
public enum Type {
  INTEGER,
  DOUBLE,
  /** An index into a list of strings. */
  STRING,
  /** 0 or 1. */
  BOOLEAN;

  static Type of(Lane lane) {
    if (lane instanceof ValueLane) {
      return lane instanceof DoubleLane ? DOUBLE : INTEGER;
    }
    return lane instanceof StringLane ? STRING : BOOLEAN;
  }
}
