/** Knowing, resolving and masking secrets. */
@NullMarked
package io.github.jevcua.runtime.internal.secrets;

import org.jspecify.annotations.NullMarked;
