package dev.maskfuse.processor.parse;

import com.sun.source.tree.MethodTree;
import com.sun.source.util.Trees;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.processor.model.Body;
import dev.maskfuse.processor.model.KernelClass;
import dev.maskfuse.processor.model.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Reads the programs of a class. Each source file is parsed once. */
public final class ClassParser {
  private final ProcessingEnvironment environment;
  private final Trees trees;
  private final Map<JavaFileObject, SourceFile> files = new HashMap<>();

  /** Creates a parser for one round. */
  public ClassParser(ProcessingEnvironment environment) {
    this.environment = environment;
    trees = Trees.instance(environment);
  }

  /** Returns a class's kernels, having reported what is wrong with any of them. */
  public KernelClass parse(TypeElement owner) {
    List<KernelClass.Kernel> kernels = new ArrayList<>();
    SourceFile file;
    try {
      file = fileOf(owner);
    } catch (IOException e) {
      environment.getMessager().printMessage(Diagnostic.Kind.ERROR, Problem.IO.message(e), owner);
      return new KernelClass(owner, kernels);
    }
    Names names = new Names(environment.getElementUtils(), owner, file.imports());
    List<MethodTree> unmatched = file.programsOf(owner);
    for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
      if (method.getAnnotation(MaskProgram.class) == null) {
        continue;
      }
      MethodTree tree = takeFirstNamed(unmatched, method);
      Errors errors = new Errors(file);
      Signatures.check(method, tree, errors);
      Optional<Body> body =
          errors.any()
              ? Optional.empty()
              : new BodyParser(method, tree, names, errors).parse(file.linesOf(tree));
      if (Signatures.canBeRepeated(method)) {
        kernels.add(new KernelClass.Kernel(method, body));
      }
    }
    return new KernelClass(owner, kernels);
  }

  /** Elements and trees are both in source order, which tells overloads apart. */
  private static MethodTree takeFirstNamed(List<MethodTree> trees, ExecutableElement method) {
    int index = 0;
    while (!trees.get(index).getName().contentEquals(method.getSimpleName())) {
      index++;
    }
    return trees.remove(index);
  }

  private SourceFile fileOf(TypeElement owner) throws IOException {
    JavaFileObject source = trees.getPath(owner).getCompilationUnit().getSourceFile();
    SourceFile file = files.get(source);
    if (file == null) {
      file = new SourceFile(trees, source);
      files.put(source, file);
    }
    return file;
  }
}
