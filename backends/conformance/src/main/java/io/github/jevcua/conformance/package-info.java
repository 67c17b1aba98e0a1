/** The checks that every back end passes. Plain Java, so that they run with no test framework. */
@NullMarked
package io.github.jevcua.conformance;

import org.jspecify.annotations.NullMarked;
