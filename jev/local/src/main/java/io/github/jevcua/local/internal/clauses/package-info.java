/** Settling which meaning of a clause fits the screen, and making a typed step of it. */
@NullMarked
package io.github.jevcua.local.internal.clauses;

import org.jspecify.annotations.NullMarked;
