package app;

import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Plane;
import lombok.Getter;
import lombok.NonNull;
import lombok.RequiredArgsConstructor;

/** Lombok adds the getter that the program calls, and a null check to the program's body. */
@Getter
@RequiredArgsConstructor
final class Shop {
  private final Plane open;

  @MaskProgram
  long live(@NonNull Plane deleted) {
    return where(getOpen()).andNot(deleted).count();
  }
}
