package dev.maskfuse.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Asks the annotation processor to compile a method into a fused kernel.
 *
 * <pre>{@code
 * @MaskProgram
 * static long toShip(Plane paid, Plane billed, Plane inStock, Plane cancelled) {
 *   return anyOf(paid, billed).and(inStock).andNot(cancelled).count();
 * }
 * }</pre>
 *
 * <p>For a method of {@code Orders}, the kernel is a static method of {@code OrdersKernels}, in the
 * same package, with the same name, visibility and signature, except that the receiver of an
 * instance method comes first. For {@code Outer.Inner} the class is {@code Outer_InnerKernels}. The
 * kernel and the method give the same answers and throw the same types of exception. A body that
 * cannot be compiled is an error, never a slower kernel.
 */
@Documented
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface MaskProgram {}
