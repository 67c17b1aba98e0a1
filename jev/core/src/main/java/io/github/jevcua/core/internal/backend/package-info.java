/** What this project's own back ends and the runtime share, beyond the public kit. */
@NullMarked
package io.github.jevcua.core.internal.backend;

import org.jspecify.annotations.NullMarked;
