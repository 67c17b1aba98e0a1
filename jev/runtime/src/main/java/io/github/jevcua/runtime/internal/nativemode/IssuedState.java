package io.github.jevcua.runtime.internal.nativemode;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.runtime.internal.observe.WindowScope;
import io.github.jevcua.runtime.internal.screen.WindowView;

/** An observation that one action may be sent on, until it expires. */
public record IssuedState(String id, WindowScope scope, WindowView view, Deadline expiry) {}
