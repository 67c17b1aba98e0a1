/** Remembering how a subtask succeeded, and replaying that on the same screen. */
@NullMarked
package io.github.jevcua.runtime.internal.memory;

import org.jspecify.annotations.NullMarked;
