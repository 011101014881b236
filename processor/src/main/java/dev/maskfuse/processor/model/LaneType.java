package dev.maskfuse.processor.model;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.StringLane;

/** The types of lane that predicates read. */
public enum LaneType {
  INT(IntLane.class),
  LONG(LongLane.class),
  DOUBLE(DoubleLane.class),
  STRING(StringLane.class);

  /** Its interface. */
  public final Class<?> type;

  LaneType(Class<?> type) {
    this.type = type;
  }
}
