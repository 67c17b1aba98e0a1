/** The exception that ends a run, which every other internal package may throw. */
@NullMarked
package io.github.jevcua.runtime.internal;

import org.jspecify.annotations.NullMarked;
