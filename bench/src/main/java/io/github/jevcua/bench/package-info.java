/** The {@code jev bench} command, which runs only in a checkout. */
@NullMarked
package io.github.jevcua.bench;

import org.jspecify.annotations.NullMarked;
