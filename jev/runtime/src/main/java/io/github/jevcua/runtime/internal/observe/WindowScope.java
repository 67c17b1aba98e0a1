package io.github.jevcua.runtime.internal.observe;

import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.runtime.internal.screen.PaneScope;
import org.jspecify.annotations.Nullable;

/** What a session works in: a window of one process, or one pane of it. */
public record WindowScope(WindowRef window, @Nullable PaneScope pane) {}
