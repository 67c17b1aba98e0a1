/** Starts the {@code jev} command. */
@NullMarked
package io.github.jevcua.app;

import org.jspecify.annotations.NullMarked;
