/** What asking again gains, with a biased mock decider. */
@NullMarked
package io.github.jevcua.bench.reask;

import org.jspecify.annotations.NullMarked;
