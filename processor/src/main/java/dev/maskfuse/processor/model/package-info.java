/** What the parser hands to the writer. Depends on the optimiser and on the language model API. */
@NullMarked
package dev.maskfuse.processor.model;

import org.jspecify.annotations.NullMarked;
