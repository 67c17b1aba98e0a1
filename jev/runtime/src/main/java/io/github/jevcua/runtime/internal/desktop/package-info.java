/** Opening back ends, taking turns at them, and stopping or pausing whoever has the turn. */
@NullMarked
package io.github.jevcua.runtime.internal.desktop;

import org.jspecify.annotations.NullMarked;
