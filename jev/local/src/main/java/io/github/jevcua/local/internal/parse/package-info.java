/** Splitting an English goal into clauses, and reading each by the grammar. */
@NullMarked
package io.github.jevcua.local.internal.parse;

import org.jspecify.annotations.NullMarked;
