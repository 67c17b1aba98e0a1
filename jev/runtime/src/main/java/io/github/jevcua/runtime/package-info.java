/** The one loop and the one gate. Start at {@link io.github.jevcua.runtime.JevRuntime}. */
@NullMarked
package io.github.jevcua.runtime;

import org.jspecify.annotations.NullMarked;
