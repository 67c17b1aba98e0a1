/** Runs any back end in a child process, so that a hang or a native crash cannot take the host down. */
@NullMarked
package io.github.jevcua.helper.internal;

import org.jspecify.annotations.NullMarked;
