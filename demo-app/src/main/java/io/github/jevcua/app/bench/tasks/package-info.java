/** The task suite: subtasks on real apps, each judged by the app's own state. */
@NullMarked
package io.github.jevcua.app.bench.tasks;

import org.jspecify.annotations.NullMarked;
