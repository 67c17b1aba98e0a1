package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.backend.Outcome;

/** An action that went to the app, and what is known of it. {@code before} is the window that it was sent to. */
record Sent(Action action, View before, Outcome outcome, Gate.Verdict verdict) {}
