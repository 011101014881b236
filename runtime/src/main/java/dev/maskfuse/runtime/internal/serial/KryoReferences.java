package dev.maskfuse.runtime.internal.serial;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.ReferenceResolver;
import dev.maskfuse.runtime.format.MalformedDataException;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;

/**
 * Keeps Kryo's back-references out of the fields of {@link KryoFieldForm}s. One damaged byte could
 * otherwise name any earlier object, which Kryo would store in the field whatever its class. For
 * every other class, this only passes calls on to the resolver that Kryo had.
 */
@SuppressWarnings("rawtypes") // Kryo's interface has them.
public final class KryoReferences implements ReferenceResolver {
  private final ReferenceResolver resolver;
  private final Set<Class<?>> guarded = new HashSet<>();

  /** By what Kryo knows under an id, the field that may be shared in its place. */
  private final IdentityHashMap<Object, Object> shareable = new IdentityHashMap<>();

  private KryoReferences(ReferenceResolver resolver) {
    this.resolver = resolver;
  }

  static void guard(Kryo kryo, Class<?> fieldType) {
    if (kryo.getReferences()) {
      of(kryo).guarded.add(fieldType);
    }
  }

  /** Lets later fields refer to one that is unchecked anyway, as its writer may have done. */
  public static <T> T share(Kryo kryo, T field) {
    return share(kryo, field, field);
  }

  /** Does the same for a field that was made from an object that Kryo read. */
  public static <T> T share(Kryo kryo, Object read, T field) {
    if (kryo.getReferences()) {
      of(kryo).shareable.put(read, field);
    }
    return field;
  }

  private static KryoReferences of(Kryo kryo) {
    if (kryo.getReferenceResolver() instanceof KryoReferences installed) {
      return installed;
    }
    KryoReferences references = new KryoReferences(kryo.getReferenceResolver());
    kryo.setReferenceResolver(references);
    return references;
  }

  @Override
  public int getWrittenId(Object object) {
    return guarded.contains(object.getClass()) ? -1 : resolver.getWrittenId(object);
  }

  /** A field that is written twice must take two ids, as it will when it is read. */
  @Override
  public int addWrittenObject(Object object) {
    return resolver.addWrittenObject(guarded.contains(object.getClass()) ? new Object() : object);
  }

  @Override
  public Object getReadObject(Class type, int id) {
    Object object = resolver.getReadObject(type, id);
    if (!guarded.contains(type)) {
      return object;
    }
    Object field = shareable.get(object);
    if (field == null || !type.isInstance(field)) {
      throw new MalformedDataException(0, "corrupt: a reference stands in place of a value's rows");
    }
    return field;
  }

  @Override
  public void reset() {
    if (!shareable.isEmpty()) {
      shareable.clear();
    }
    resolver.reset();
  }

  @Override
  public void setKryo(Kryo kryo) {
    resolver.setKryo(kryo);
  }

  @Override
  public int nextReadId(Class type) {
    return resolver.nextReadId(type);
  }

  @Override
  public void setReadObject(int id, Object object) {
    resolver.setReadObject(id, object);
  }

  @Override
  public boolean useReferences(Class type) {
    return resolver.useReferences(type);
  }
}
