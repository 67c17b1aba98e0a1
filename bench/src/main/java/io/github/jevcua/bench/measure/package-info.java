/** Timing two sides in turn, and the rows that compare them. */
@NullMarked
package io.github.jevcua.bench.measure;

import org.jspecify.annotations.NullMarked;
