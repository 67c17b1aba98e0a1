/** Measures a fleet, on a Temporal server of its own. */
@NullMarked
package io.github.jevcua.bench.fleet;

import org.jspecify.annotations.NullMarked;
