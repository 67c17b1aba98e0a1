/** Splitting an English goal into clauses. */
@NullMarked
package io.github.jevcua.local.internal.parse;

import org.jspecify.annotations.NullMarked;
