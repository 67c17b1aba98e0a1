/** Running one subtask: decide, act, settle and confirm. */
@NullMarked
package io.github.jevcua.runtime.internal.loop;

import org.jspecify.annotations.NullMarked;
