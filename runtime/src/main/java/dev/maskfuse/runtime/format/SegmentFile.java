package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.ValueLane;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Named planes and lanes of one length, in a memory-mapped file that masks read where it lies. It
 * may be larger than the heap, and than 2 GiB. {@code docs/format.md} specifies its bytes.
 *
 * <pre>{@code
 * Path path = Files.createTempFile("orders", ".segment");
 * try (SegmentFile.Writer writer = SegmentFile.writer(path, 3)) {
 *   writer.put("paid", Plane.full(3).without(1)).put("price", IntLane.wrap(new int[] {9, 5, 2}));
 *   writer.commit();
 * }
 * SegmentFile file = SegmentFile.open(path);
 * long total = where(file.plane("paid")).sum(file.intLane("price")); // 11
 * }</pre>
 *
 * <p>The first fetch of an entry reads all its bytes, and checks their checksum and structure. It
 * keeps some 400 bytes of heap for each 65,536 rows of a lane, or up to 150 for a plane, and later
 * fetches return the same object. A fetch throws {@link IllegalArgumentException} if no entry has
 * the name, or if that is of another kind. It throws {@link MalformedDataException}, naming the
 * file and the entry, if that is damaged; the other entries stay usable. A file and its entries are
 * immutable, and safe to share between threads.
 *
 * <p>There is nothing to close. The garbage collector releases the mapping once the file and all
 * that reads it are unreachable. Besides entries, that can be any plane or boolean lane that is
 * made from one, as by an edit or {@code keep}. {@link Plane#of(Plane)}, and {@code of} for a lane
 * of numbers or strings, make a copy that does not.
 *
 * <p>A file may be replaced by a {@link Writer}, or deleted, while it is open: its readers go on
 * with the old content, whose disk space is freed with the mapping. Windows refuses either until
 * then. Nothing may change the file in place. If something cuts it short, reads give arbitrary
 * answers, and the JVM throws an {@link InternalError} in that thread, then or soon after.
 */
public final class SegmentFile {
  /** What an entry holds. A later release may add kinds. */
  public enum Kind {
    /** A {@link Plane}. */
    PLANE(Frame.Kind.PLANE),
    /** A {@link BoolLane}. */
    BOOL_LANE(Frame.Kind.BOOL_LANE),
    /** An {@link IntLane}. */
    INT_LANE(Frame.Kind.INT_LANE),
    /** A {@link LongLane}. */
    LONG_LANE(Frame.Kind.LONG_LANE),
    /** A {@link DoubleLane}. */
    DOUBLE_LANE(Frame.Kind.DOUBLE_LANE),
    /** A {@link StringLane}. */
    STRING_LANE(Frame.Kind.STRING_LANE);

    private static final Kind[] ALL = values();

    final Frame.Kind frame;

    Kind(Frame.Kind frame) {
      this.frame = frame;
    }

    static Kind of(Lane lane) {
      if (lane instanceof ValueLane) {
        return lane instanceof IntLane
            ? INT_LANE
            : lane instanceof LongLane ? LONG_LANE : DOUBLE_LANE;
      }
      return lane instanceof StringLane ? STRING_LANE : BOOL_LANE;
    }

    static @Nullable Kind ofCode(int code) {
      for (Kind kind : ALL) {
        if (kind.frame.code == code) {
          return kind;
        }
      }
      return null;
    }
  }

  /**
   * Writes a new file beside the path, which only {@link #commit} touches. If a writer is closed
   * without that, fails or is killed, any old file stays whole. A killed one leaves a {@code
   * .maskfuse-*.tmp} file, which is safe to delete. Not thread-safe.
   *
   * <p>An {@link IOException}, as for a full disk, ends the writer. Once it has ended, been
   * committed or been closed, {@code put} and {@code commit} throw {@link IllegalStateException}.
   * After any other exception from {@code put}, it is as it was before.
   */
  public sealed interface Writer extends Closeable permits SegmentWriter {
    /**
     * Writes a plane's current rows, a few spans at a time. It keeps no reference to the plane.
     *
     * @throws IllegalArgumentException if the length is not the file's; if the name is taken, has
     *     more than 1,000 bytes of UTF-8 or a surrogate without its partner; or if the file has a
     *     million entries
     */
    Writer put(String name, Plane plane) throws IOException;

    /**
     * Does the same for a lane. One that is borrowed or computed is compressed 65,536 rows at a
     * time, so the heap need hold only its distinct strings.
     *
     * @throws IllegalArgumentException also if a string has a surrogate without its partner, or the
     *     distinct strings take more than 10<sup>9</sup> bytes
     * @throws RuntimeException whatever {@code get} would throw for one of its rows
     */
    Writer put(String name, Lane lane) throws IOException;

    /**
     * Forces the new file to disk, moves it over the path in one atomic step, and forces that step
     * too. After an exception the path has the old file or the new, whole.
     */
    void commit() throws IOException;

    /** Deletes the new file, unless it was committed. */
    @Override
    void close() throws IOException;
  }

  private static final int NAMES_IN_MESSAGE = 10;

  private final Path path;
  private final Mapping mapping;
  private final Directory directory;
  private final Map<String, Object> fetched = new ConcurrentHashMap<>();

  SegmentFile(Path path, int step) throws IOException {
    this.path = path;
    try (FileChannel channel = FileChannel.open(AtomicFile.refuseFolder(path))) {
      mapping = new Mapping(channel, step);
      directory = Directory.read(mapping);
    } catch (MalformedDataException fault) {
      throw new MalformedDataException(path.toString(), fault);
    }
  }

  /**
   * Starts a file whose entries have some number of rows. It needs the right to create a file in
   * the path's folder.
   *
   * @throws IllegalArgumentException if the length is outside {@code [0, 2^32]}
   */
  public static Writer writer(Path path, long length) throws IOException {
    return new SegmentWriter(path, length);
  }

  /**
   * Maps a file, and reads only its directory, which takes some 150 bytes of heap for each entry.
   * It holds no file descriptor.
   *
   * @throws MalformedDataException naming the file, if it is of another kind or a newer version, is
   *     truncated, or has a damaged directory
   */
  public static SegmentFile open(Path path) throws IOException {
    return new SegmentFile(path, Mapping.STEP);
  }

  /**
   * Returns the entries' names in the order in which they were put, as a set that cannot be
   * changed.
   */
  public Set<String> names() {
    return Collections.unmodifiableSet(directory.entries.keySet());
  }

  /** Returns the number of rows in each entry. */
  public long length() {
    return directory.length;
  }

  /**
   * Returns the kind of an entry, without fetching it.
   *
   * @throws IllegalArgumentException if no entry has the name
   */
  public Kind kind(String name) {
    return entry(name).kind();
  }

  /**
   * Returns the bytes that an entry takes in the file, not on the heap, without fetching it.
   *
   * @throws IllegalArgumentException if no entry has the name
   */
  public long sizeInBytes(String name) {
    Directory.Entry entry = entry(name);
    return entry.end() - entry.start();
  }

  /** Fetches an entry, and describes its encodings in one line, whose wording may change. */
  public String explain(String name) {
    return Encodings.of(fetch(name, kind(name)));
  }

  /** Fetches a plane. It has a resident plane's summaries and counts, and so its costs. */
  public Plane plane(String name) {
    return (Plane) fetch(name, Kind.PLANE);
  }

  /** Fetches a boolean lane. Whatever its encoding was, it is constant, or packed as a plane is. */
  public BoolLane boolLane(String name) {
    return (BoolLane) fetch(name, Kind.BOOL_LANE);
  }

  /** Fetches a lane of ints. It has a resident lane's zones and bounds, as the other lanes do. */
  public IntLane intLane(String name) {
    return (IntLane) fetch(name, Kind.INT_LANE);
  }

  /** Fetches a lane of longs. */
  public LongLane longLane(String name) {
    return (LongLane) fetch(name, Kind.LONG_LANE);
  }

  /** Fetches a lane of doubles. */
  public DoubleLane doubleLane(String name) {
    return (DoubleLane) fetch(name, Kind.DOUBLE_LANE);
  }

  /** Fetches a lane of strings. A dictionary of over 16 KB stays in the file too. */
  public StringLane stringLane(String name) {
    return (StringLane) fetch(name, Kind.STRING_LANE);
  }

  /** Fetches a lane of any kind. A plane is not one. */
  public Lane lane(String name) {
    if (kind(name) == Kind.PLANE) {
      throw wrongKind(name, "lane");
    }
    return (Lane) fetch(name, kind(name));
  }

  /**
   * Checks every entry afresh, as a first fetch would, and keeps none of them.
   *
   * @throws MalformedDataException naming the file and the first entry that is damaged
   */
  public void verify() {
    directory.entries.keySet().forEach(this::read);
  }

  private Directory.Entry entry(String name) {
    Directory.Entry entry = directory.entries.get(Objects.requireNonNull(name, "name"));
    if (entry == null) {
      throw new IllegalArgumentException(
          "%s has no entry \"%s\". It has %s%s"
              .formatted(
                  path,
                  name,
                  names().stream().limit(NAMES_IN_MESSAGE).toList(),
                  names().size() > NAMES_IN_MESSAGE ? ", and more" : ""));
    }
    return entry;
  }

  private Object fetch(String name, Kind kind) {
    Directory.Entry entry = entry(name);
    if (entry.kind() != kind) {
      throw wrongKind(name, kind.frame.label);
    }
    Object value = fetched.get(name);
    if (value != null) {
      return value;
    }
    // Threads that want this entry wait for one check of it. Those that want another do not.
    synchronized (entry) {
      value = fetched.get(name);
      if (value == null) {
        value = read(name);
        fetched.put(name, value);
      }
      return value;
    }
  }

  private IllegalArgumentException wrongKind(String name, String wanted) {
    return new IllegalArgumentException(
        "The entry \"%s\" of %s is of the wrong kind: expected %s, found %s"
            .formatted(name, path, wanted, kind(name).frame.label));
  }

  private Object read(String name) {
    try {
      return EntryCodec.read(mapping, entry(name), directory.length);
    } catch (MalformedDataException fault) {
      throw new MalformedDataException("The entry \"%s\" of %s".formatted(name, path), fault);
    }
  }

  @Override
  public String toString() {
    return "SegmentFile[%s, %s entries of %s rows]".formatted(path, names().size(), length());
  }
}
