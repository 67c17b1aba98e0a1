/** Benchmarks of the runtime and the desktop back end. */
@NullMarked
package io.github.jevcua.bench.desktop;

import org.jspecify.annotations.NullMarked;
