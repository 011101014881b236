package dev.maskfuse.runtime.internal.totals;

import dev.maskfuse.runtime.Totals;

/**
 * Stands between {@link Totals} and {@link Table}, which a user's compiler would otherwise load to
 * check a cast, and warn of its Kryo annotation.
 */
public non-sealed interface OwnTotals extends Totals {}
