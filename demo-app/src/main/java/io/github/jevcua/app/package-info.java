/** The {@code jev} command. Its commands and flags are promised; its classes are not. */
@NullMarked
package io.github.jevcua.app;

import org.jspecify.annotations.NullMarked;
