package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** RoaringBitmap's {@code and} changes its receiver, and its users write the same here. */
class UnusedMaskTest {
  @Test
  void aMaskThatIsDroppedDrawsANoteAndStillCompiles(@TempDir Path directory) throws Exception {
    Project project =
        new Project(directory)
            .source(
                "Q",
                """
                final class Q {
                  @MaskProgram static long f(Plane a) {
                    Mask rows = where(a);
                    rows = rows.and(range(0, 7));
                    rows.andNot(a);
                    rows.count();
                    return rows.count();
                  }
                }
                """)
            .compileAsMarked("-Werror");
    project.assertSeven("test.Q", "f");
    assertEquals(
        1, project.messages().stream().filter(text -> text.contains("[MaskUnused]")).count());
  }
}
