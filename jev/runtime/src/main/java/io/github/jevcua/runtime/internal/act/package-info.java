/** Sending one action: offered, fresh, past the gate, then performed. */
@NullMarked
package io.github.jevcua.runtime.internal.act;

import org.jspecify.annotations.NullMarked;
