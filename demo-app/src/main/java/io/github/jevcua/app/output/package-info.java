/** What the command prints, what it asks at a terminal, and its exit status. */
@NullMarked
package io.github.jevcua.app.output;

import org.jspecify.annotations.NullMarked;
