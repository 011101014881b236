/** The annotation processor. */
@SuppressWarnings("requires-automatic") // JavaPoet and auto-service have no descriptors.
module dev.maskfuse.processor {
  requires dev.maskfuse.compiler;
  requires dev.maskfuse.dsl;
  requires java.compiler;
  requires jdk.compiler;
  requires static com.google.auto.service;
  requires static com.squareup.javapoet; // The jar holds a relocated copy.

  provides javax.annotation.processing.Processor with
      dev.maskfuse.processor.MaskProcessor;
}
