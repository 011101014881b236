package dev.maskfuse.processor;

/** A mask that can be written out with any terminal. */
interface ProgramText {
  /** Returns the mask as an annotated method that ends in a terminal. */
  String method(String type, String name, String moreParameters, String terminal);

  static ProgramText of(String parameters, String statements, String mask) {
    return (type, name, more, terminal) ->
        "@MaskProgram static %s %s(%s%s) { %s%s%s.%s; }\n"
            .formatted(
                type,
                name,
                parameters,
                more,
                statements,
                type.equals("void") ? "" : "return ",
                mask,
                terminal);
  }
}
