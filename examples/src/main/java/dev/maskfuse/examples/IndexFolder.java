package dev.maskfuse.examples;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Lists the files under a folder, through links. */
final class IndexFolder extends SimpleFileVisitor<Path> {
  private final Path root;
  private final List<IndexFile> files = new ArrayList<>();

  private IndexFolder(Path root) {
    this.root = root;
  }

  static List<IndexFile> files(Path root) throws IOException {
    IndexFolder folder = new IndexFolder(root);
    Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, folder);
    return folder.files;
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
    if (isHidden(file)) {
      return FileVisitResult.CONTINUE;
    }
    // Whatever its name, it may have led to a folder of bitmaps.
    if (attributes.isSymbolicLink()) {
      throw new IOException(file + ": a broken link, to " + Files.readSymbolicLink(file));
    }
    String path = root.relativize(file).toString().replace(File.separatorChar, '/');
    files.add(new IndexFile(path, file.toString(), attributes.size(), () -> read(file)));
    return FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
    if (isHidden(file)) {
      return FileVisitResult.CONTINUE;
    }
    throw explain(file, failure);
  }

  private boolean isHidden(Path path) {
    return !path.equals(root) && IndexFile.isHidden(path.getFileName().toString());
  }

  private static byte[] read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IOException(file + ": not a regular file");
    }
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw explain(file, e);
    }
  }

  /** The messages of these two are the path alone. */
  private static IOException explain(Path file, IOException failure) {
    if (failure instanceof FileSystemLoopException) {
      return new IOException(file + ": a link to a folder that contains it", failure);
    }
    return failure instanceof AccessDeniedException
        ? new IOException(file + ": permission denied", failure)
        : failure;
  }
}
