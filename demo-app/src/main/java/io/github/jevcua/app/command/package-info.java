/** The subcommands of {@code jev}, and the flags that they share. */
@NullMarked
package io.github.jevcua.app.command;

import org.jspecify.annotations.NullMarked;
