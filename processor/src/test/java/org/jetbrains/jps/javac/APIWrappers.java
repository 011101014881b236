package org.jetbrains.jps.javac;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** A stand-in for the class of IntelliJ's build, which processors find by this name. */
public final class APIWrappers {
  private APIWrappers() {}

  /** Has the signature of IntelliJ's method, and likewise returns null for any other object. */
  public static <T> T unwrap(Class<? extends T> type, T wrapper) {
    return Proxy.isProxyClass(wrapper.getClass())
            && Proxy.getInvocationHandler(wrapper) instanceof Forwarder forwarder
        ? type.cast(forwarder.target())
        : null;
  }

  /** Returns a proxy that passes every call to a target. */
  public static <T> T proxy(Class<T> type, T target) {
    return type.cast(
        Proxy.newProxyInstance(
            APIWrappers.class.getClassLoader(), new Class<?>[] {type}, new Forwarder(target)));
  }

  private record Forwarder(Object target) implements InvocationHandler {
    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
      try {
        return method.invoke(target, arguments);
      } catch (InvocationTargetException e) {
        throw e.getCause();
      }
    }
  }
}
