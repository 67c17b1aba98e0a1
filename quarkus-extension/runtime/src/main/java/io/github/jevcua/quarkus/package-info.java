/** Desktop tools for Quarkus applications. */
@NullMarked
package io.github.jevcua.quarkus;

import org.jspecify.annotations.NullMarked;
