package io.github.jevcua.runtime;

import io.github.jevcua.core.backend.WindowRef;
import org.jspecify.annotations.Nullable;

/** What a session works in: a window of one process, or one pane of it. */
record Binding(WindowRef window, @Nullable Pane pane) {}
