/** Taking back a step that the decider finds wrong. */
@NullMarked
package io.github.jevcua.runtime.internal.undo;

import org.jspecify.annotations.NullMarked;
