/** The annotation processor. */
@SuppressWarnings("requires-automatic") // JavaPoet and auto-service have no descriptors.
module dev.maskfuse.processor {
  requires com.squareup.javapoet;
  requires dev.maskfuse.dsl;
  requires java.compiler;
  requires jdk.compiler;
  requires static com.google.auto.service;

  provides javax.annotation.processing.Processor with
      dev.maskfuse.processor.MaskProcessor;
}
