package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.backend.Outcome;
import java.util.Set;

/** An action that went to the app, and what is known of it. {@code before} is the window that it was sent to. */
record Sent(Action action, View before, Outcome outcome, Set<Risk> risks, boolean approved) {}
