/** Turning each kind of clause into the next action. */
@NullMarked
package io.github.jevcua.local.internal.clauses;

import org.jspecify.annotations.NullMarked;
