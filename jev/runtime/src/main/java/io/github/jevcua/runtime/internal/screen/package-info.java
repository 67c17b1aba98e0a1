/** Pure functions of snapshots: naming, narrowing, describing, and telling a real change from a tick. */
@NullMarked
package io.github.jevcua.runtime.internal.screen;

import org.jspecify.annotations.NullMarked;
