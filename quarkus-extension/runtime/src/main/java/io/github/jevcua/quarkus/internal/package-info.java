/** Turns configuration into beans. Not part of the API. */
@NullMarked
package io.github.jevcua.quarkus.internal;

import org.jspecify.annotations.NullMarked;
