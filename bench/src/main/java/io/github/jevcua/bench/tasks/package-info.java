/** The task sets, each task judged by the app's own state. */
@NullMarked
package io.github.jevcua.bench.tasks;

import org.jspecify.annotations.NullMarked;
