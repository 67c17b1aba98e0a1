/** Benchmarks, each against a peer in the same run. */
@NullMarked
package io.github.jevcua.app.bench;

import org.jspecify.annotations.NullMarked;
