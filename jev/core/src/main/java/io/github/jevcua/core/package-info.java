/**
 * The vocabulary that callers, back ends and policies share.
 *
 * <p>Enums and sealed types here grow between releases. A record that has a builder or factory methods gains fields:
 * make it with those, as its canonical constructor is outside the compatibility promise.
 */
@NullMarked
package io.github.jevcua.core;

import org.jspecify.annotations.NullMarked;
